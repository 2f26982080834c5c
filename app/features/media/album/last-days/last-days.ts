import type { OwnMediaItem } from '../../media-item';

/** The most that are shown, or changed, at once. */
export const maxLastDaysPictures = 60;

/** The album's photos and videos from a pet's last week. */
export interface LastDays {
  unveiled: OwnMediaItem[];
  veiled: OwnMediaItem[];
  mainPhotoId: string | null;
}
