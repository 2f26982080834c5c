import type { Phase } from '~/features/memorials/memorial';
import type { FilmFormat } from '../film-format';

const ofMemorial = {
  foldSummary: 'Opening, lines, closing and memories',
  heading: (format: FilmFormat): string => `Memories in the ${format} film`,
  noneYet: 'When someone writes on the wall, their memory can be quoted here.',
  wallOff: 'The wall is switched off, so no memory is quoted.',
  quote: (name: string): string => `Quote the memory from ${name}`,
  takeOut: (name: string): string => `Take out the memory from ${name}`,
  place: (name: string): string => `The memory from ${name}`,
  pages: 'Pages of memories',
  automatic: 'Choose the memories for me',
  full: (format: FilmFormat, most: number): string =>
    `The ${format} film quotes up to ${most} memories. Take one out to add another.`,
  gone: 'That memory can no longer be in the film. It may have been hidden or deleted on another device.',
};

/** What the film's editor says about the quotations from the wall. */
export const quoteWording: Record<Phase, typeof ofMemorial> = {
  living: {
    foldSummary: 'Opening, lines, closing and stories',
    heading: (format) => `Stories in the ${format} film`,
    noneYet: 'When someone writes on the wall, their story can be quoted here.',
    wallOff: 'The wall is switched off, so no story is quoted.',
    quote: (name) => `Quote the story from ${name}`,
    takeOut: (name) => `Take out the story from ${name}`,
    place: (name) => `The story from ${name}`,
    pages: 'Pages of stories',
    automatic: 'Choose the stories for me',
    full: (format, most) => `The ${format} film quotes up to ${most} stories. Take one out to add another.`,
    gone: 'That story can no longer be in the film. It may have been hidden or deleted on another device.',
  },
  memorial: ofMemorial,
};
