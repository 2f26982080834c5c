import type { LifeView } from '~/features/life/life-view';
import type { Photo } from '~/features/media/picture';
import type { Pet } from '~/features/memorials/memorial';
import type { Counts } from '~/features/tributes/offering';

export interface OfflineItem extends Photo {
  /** The original file's URL. A complete export has it, even for a recording that no browser can play. */
  original: string | null;
}

export interface OfflineMemory {
  name: string;
  text: string;
  writtenAt: string;
  photos: OfflineItem[];
}

/** What a visitor would see. A complete export holds more, which the offline page leaves out. */
export interface OfflineView {
  pet: Pet;
  mainPhoto: Photo | null;
  counts: Counts;
  life: LifeView;
  photos: OfflineItem[];
  videos: OfflineItem[];
  audio: OfflineItem[];
  /** Newest first. */
  memories: OfflineMemory[];
  publishedAt: string | null;
  exportedAt: string;
}
