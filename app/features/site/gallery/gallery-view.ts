import type { MemorialCardContent } from '~/features/memorial-page/memorial-card';
import type { GalleryQuery } from './gallery-query';

export interface GalleryEntry extends MemorialCardContent {
  path: string;
}

export interface GalleryView {
  origin: string;
  query: GalleryQuery;
  memorials: GalleryEntry[];
  newerPath: string | null;
  olderPath: string | null;
}
