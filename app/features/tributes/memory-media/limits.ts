import { megabyte } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';

export const maxMemoryPhotos = 4;

export const tooManyPhotosMessages: Record<Phase, string> = {
  living: `A story can have up to ${maxMemoryPhotos} photos.`,
  memorial: `A memory can have up to ${maxMemoryPhotos} photos.`,
};

export interface PhotoQuota {
  photos: number;
  bytes: number;
}

/** Quotas for visitors' photos and recordings that nobody has approved, which do not count against the owner's allowance. */
export const visitorPhotoQuotas: Record<'memorial' | 'sender', PhotoQuota> = {
  memorial: { photos: 40, bytes: 200 * megabyte },
  sender: { photos: 8, bytes: 60 * megabyte },
};
