import type { MediaItem } from '~/features/media/media-item';
import type { BookContent } from './book-content';

/** What the print page says about a book. */
export interface BookSummary extends Pick<BookContent, 'chosen' | 'totals' | 'leftOut'> {
  /** How many of its memories and replies only the owners can see on the page. */
  ownersOnly: number;
  /** Those with too few pixels for their place, the smallest first. */
  smallPhotos: MediaItem[];
}
