import { plural } from '@lingui/core/macro';
import { megabyte } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';

export const maxMemoryPhotos = 4;

export function tooManyPhotosMessage(phase: Phase): string {
  return {
    living: plural(maxMemoryPhotos, { other: 'A story can have up to # photos.' }),
    memorial: plural(maxMemoryPhotos, { other: 'A memory can have up to # photos.' }),
  }[phase];
}

export interface PhotoQuota {
  photos: number;
  bytes: number;
}

/** Quotas for visitors' photos and recordings that nobody has approved, which do not count against the owner's allowance. */
export const visitorPhotoQuotas: Record<'memorial' | 'sender', PhotoQuota> = {
  memorial: { photos: 40, bytes: 200 * megabyte },
  sender: { photos: 8, bytes: 60 * megabyte },
};
