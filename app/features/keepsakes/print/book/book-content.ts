import type { MediaItem } from '~/features/media/media-item';
import type { TimelineEvent } from '~/features/memorial-page/timeline/timeline';
import type { Pet } from '~/features/memorials/memorial';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { Memory } from '~/features/tributes/memories/memory';
import type { QrCode } from '../qr-code';
import type { BookList } from './choosing/book-choices';

/** What a book is made from. It never holds anything veiled. */
export interface BookContent {
  pet: Pet;
  homecoming: string | null;
  story: string;
  details: { label: string; text: string }[];
  events: TimelineEvent[];
  /** In the album's order, without those that are printed with a memory. */
  photos: MediaItem[];
  /** The album's videos and sounds. */
  recordings: MediaItem[];
  memories: Memory[];
  thanks: Memory | null;
  dedications: Memory[];
  counts: OfferingCounts;
  /** How many are in the book, and how many there were to choose from. */
  chosen: Record<BookList, number>;
  totals: Record<BookList, number>;
  /** What the book's limits had no room for. */
  leftOut: Record<'memoryPhotos' | 'replies' | 'recordings' | 'dedications', number>;
}

export interface BookCodes {
  page: QrCode;
  /** By the recording's id. */
  recordings: Record<string, QrCode>;
}
