import type { MediaItem } from '~/features/media/media-item';
import type { LifeView } from '~/features/memorial-page/life/life-view';
import type { Pet } from '~/features/memorials/memorial';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { Memory } from '~/features/tributes/memories/memory';
import type { ExportedVideo, ExportedWords } from '../export/export-format';

export interface OfflineMediaItem extends MediaItem {
  /** The original file's URL. A complete export has it, even for a recording that no browser can play. */
  original: string | null;
  /** Its place among the best pictures, from 1. */
  featured: number | null;
}

export interface OfflineMemory extends Pick<ExportedWords, 'name' | 'text' | 'writtenAt'> {
  /** Its place on the wall, from 1 for the oldest. */
  number: number;
  photos: OfflineMediaItem[];
  recording: OfflineMediaItem | null;
  loved: boolean;
  replies: ExportedWords[];
}

export interface OfflineScene {
  picture: OfflineMediaItem | null;
  words: string[];
}

/** What the rest of the page takes from its two long lists, which are rendered apart from it. */
export interface ListSummary {
  memoryCount: number;
  dedicationCount: number;
  /** Newest first: the last few, and the last that has a line. */
  latestDedications: Memory[];
  /** Of the film that is on the page, which quotes from both. */
  filmScenes: OfflineScene[];
}

/** What a visitor would see. A complete export holds more, which the offline page leaves out. */
export interface OfflineView extends ListSummary {
  pet: Pet;
  mainPhoto: MediaItem | null;
  counts: OfferingCounts;
  life: LifeView;
  photos: OfflineMediaItem[];
  videos: OfflineMediaItem[];
  audio: OfflineMediaItem[];
  filmVideos: ExportedVideo[];
  thanks: ExportedWords | null;
  publishedAt: string | null;
  exportedAt: string;
}
