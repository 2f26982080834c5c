import type { OwnMediaItem } from '~/features/media/media-item';
import type { Phase } from '~/features/memorials/memorial';
import type { Memory } from '~/features/tributes/memories/memory';
import { bookLimits } from '../book-limits';
import type { BookList } from './book-choices';

export interface ChooserView {
  memorialId: string;
  pagePhase: Phase;
  list: BookList;
  /** One of these two is empty. */
  photos: OwnMediaItem[];
  memories: Memory[];
  /** Those of this page that are in the book. */
  checked: string[];
  /** How many are in the book, and how many there are to choose from. */
  count: number;
  total: number;
  /** It shows only what is in the book, on one page. */
  onlyChosen: boolean;
  page: number;
  lastPage: number;
  hasPicks: boolean;
}

export interface SavedPicks {
  count: number;
  /** What there was no room for. */
  refused: string[];
}

const ofMemorial = {
  photos: {
    title: 'Choose the book’s photos',
    advice: `Starred photos are in the book until you take them out. With few stars, we add some from across the years. There is room for ${bookLimits.photos}.`,
    full: `The book has room for ${bookLimits.photos} photos. Take one out to add another.`,
    none: 'There are no photos here yet. Veiled photos are never printed.',
    reset: 'Go back to the starred photos',
  },
  memories: {
    title: 'Choose the book’s memories',
    advice: `Approved memories are in the book until you take them out. There is room for ${bookLimits.memories}.`,
    full: `The book has room for ${bookLimits.memories} memories. Take one out to add another.`,
    none: 'There are no memories here yet.',
    reset: 'Go back to the first memories',
  },
} satisfies Record<BookList, Record<string, string>>;

export const chooserWords: Record<Phase, typeof ofMemorial> = {
  living: {
    ...ofMemorial,
    memories: {
      title: 'Choose the book’s stories',
      advice: `Approved stories are in the book until you take them out. There is room for ${bookLimits.memories}.`,
      full: `The book has room for ${bookLimits.memories} stories. Take one out to add another.`,
      none: 'There are no stories here yet.',
      reset: 'Go back to the first stories',
    },
  },
  memorial: ofMemorial,
};

export function tooManyChangesMessage(wait: string): string {
  return `That was a lot of changes. Please try again in ${wait}.`;
}
