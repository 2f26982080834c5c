import type { MemorialCardContent } from '~/features/memorial-page/memorial-card';
import type { GalleryQuery } from './gallery-query';

export interface GalleryEntry extends MemorialCardContent {
  path: string;
}

export interface GalleryView {
  origin: string;
  query: GalleryQuery;
  /** Set when no name has the search in it, and it is the word for a pet type. */
  species: string | null;
  memorials: GalleryEntry[];
  newerPath: string | null;
  olderPath: string | null;
}
