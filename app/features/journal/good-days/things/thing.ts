import type { FavoriteKind } from '~/features/memorials/life/favorites';

/** Something to tick. Its words are all that identify it. */
export interface Thing {
  label: string;
  /** Which of the page's favorites it is, or null for one that the owners added. */
  favorite: FavoriteKind | null;
}
