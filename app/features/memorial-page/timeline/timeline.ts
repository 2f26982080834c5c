import type { MediaItem } from '~/features/media/media-item';

export interface TimelineEvent {
  kind: 'birth' | 'homecoming' | 'milestone' | 'passing';
  /** The pet's age, or a substitute such as the year or "The beginning". */
  label: string;
  date: string;
  title: string;
}

export type DatedPicture = MediaItem & { dated: string };

/** Neighboring pictures from the same age. */
export interface TimelinePictures {
  kind: 'pictures';
  label: string;
  photos: DatedPicture[];
}

export type TimelineEntry = TimelineEvent | TimelinePictures;
