import { plural, t } from '@lingui/core/macro';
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

type ChooserWords = Record<'title' | 'advice' | 'full' | 'none' | 'reset', string>;

export function chooserWords(phase: Phase): Record<BookList, ChooserWords> {
  const ofMemorial = {
    photos: {
      title: t`Choose the book’s photos`,
      advice: plural(
        { count: bookLimits.photos },
        {
          other: `Starred photos are in the book until you take them out. With few stars, we add some from across the years. There is room for #.`,
        },
      ),
      full: plural(
        { count: bookLimits.photos },
        { other: `The book has room for # photos. Take one out to add another.` },
      ),
      none: t`There are no photos here yet. Veiled photos are never printed.`,
      reset: t`Go back to the starred photos`,
    },
    memories: {
      title: t`Choose the book’s memories`,
      advice: plural(
        { count: bookLimits.memories },
        { other: `Approved memories are in the book until you take them out. There is room for #.` },
      ),
      full: plural(
        { count: bookLimits.memories },
        { other: `The book has room for # memories. Take one out to add another.` },
      ),
      none: t`There are no memories here yet.`,
      reset: t`Go back to the first memories`,
    },
  };

  if (phase === 'memorial') return ofMemorial;
  return {
    ...ofMemorial,
    memories: {
      title: t`Choose the book’s stories`,
      advice: plural(
        { count: bookLimits.memories },
        { other: `Approved stories are in the book until you take them out. There is room for #.` },
      ),
      full: plural(
        { count: bookLimits.memories },
        { other: `The book has room for # stories. Take one out to add another.` },
      ),
      none: t`There are no stories here yet.`,
      reset: t`Go back to the first stories`,
    },
  };
}

export function tooManyChangesMessage(wait: string): string {
  return t`That was a lot of changes. Please try again in ${wait}.`;
}
