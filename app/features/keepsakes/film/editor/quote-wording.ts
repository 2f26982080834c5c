import { plural, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { FilmFormat } from '../film-format';

interface QuoteWording
  extends
    Record<'foldSummary' | 'noneYet' | 'wallOff' | 'pages' | 'automatic' | 'gone', string>,
    Record<'quote' | 'takeOut' | 'place', (personName: string) => string> {
  heading: (format: FilmFormat) => string;
  full: (format: FilmFormat, most: number) => string;
}

/** What the film's editor says about the quotations from the wall. */
export function quoteWording(phase: Phase): QuoteWording {
  if (phase === 'living')
    return {
      foldSummary: t`Opening, lines, closing and stories`,
      heading: (format) => (format === 'tall' ? t`Stories in the tall film` : t`Stories in the wide film`),
      noneYet: t`When someone writes on the wall, their story can be quoted here.`,
      wallOff: t`The wall is switched off, so no story is quoted.`,
      quote: (personName) => t`Quote the story from ${personName}`,
      takeOut: (personName) => t`Take out the story from ${personName}`,
      place: (personName) => t`The story from ${personName}`,
      pages: t`Pages of stories`,
      automatic: t`Choose the stories for me`,
      full: (format, most) =>
        format === 'tall'
          ? plural(
              { count: most },
              { other: `The tall film quotes up to # stories. Take one out to add another.` },
            )
          : plural(
              { count: most },
              { other: `The wide film quotes up to # stories. Take one out to add another.` },
            ),
      gone: t`That story can no longer be in the film. It may have been hidden or deleted on another device.`,
    };
  return {
    foldSummary: t`Opening, lines, closing and memories`,
    heading: (format) => (format === 'tall' ? t`Memories in the tall film` : t`Memories in the wide film`),
    noneYet: t`When someone writes on the wall, their memory can be quoted here.`,
    wallOff: t`The wall is switched off, so no memory is quoted.`,
    quote: (personName) => t`Quote the memory from ${personName}`,
    takeOut: (personName) => t`Take out the memory from ${personName}`,
    place: (personName) => t`The memory from ${personName}`,
    pages: t`Pages of memories`,
    automatic: t`Choose the memories for me`,
    full: (format, most) =>
      format === 'tall'
        ? plural(
            { count: most },
            { other: `The tall film quotes up to # memories. Take one out to add another.` },
          )
        : plural(
            { count: most },
            { other: `The wide film quotes up to # memories. Take one out to add another.` },
          ),
    gone: t`That memory can no longer be in the film. It may have been hidden or deleted on another device.`,
  };
}
