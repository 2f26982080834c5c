import type { Selectable } from 'kysely';
import type { Grant } from '~/features/memorials/access.server';
import type { Tables } from '~/platform/database/tables';
import type { Platform } from '~/platform/platform.server';
import type { OwnPhoto, Photo } from './picture';
import { recordingFrom } from './recording/recording-from.server';

export type MediaRow = Selectable<Tables['media']>;

/** In the owner's order. The first is the main photo. */
export async function listPhotos(platform: Platform, grant: Grant<'view'>): Promise<Photo[]> {
  return (await rowsOf(platform, grant.memorial.id)).map(photoFrom);
}

export async function listOwnPhotos(platform: Platform, grant: Grant<'arrangeMedia'>): Promise<OwnPhoto[]> {
  return (await rowsOf(platform, grant.memorial.id)).map(ownPhotoFrom);
}

export function photoFrom(row: MediaRow): Photo {
  const { id, memorial_id, width, height, color, kind, caption, dated } = row;
  return {
    id,
    path: `/memorial/${memorial_id}/media/${id}`,
    width,
    height,
    color,
    kind,
    caption,
    dated,
    ...(kind !== 'photo' && { recording: recordingFrom(row) }),
  };
}

export function ownPhotoFrom(row: MediaRow): OwnPhoto {
  return { ...photoFrom(row), filename: row.filename };
}

function rowsOf({ db }: Platform, memorialId: string): Promise<MediaRow[]> {
  return db
    .selectFrom('media')
    .selectAll()
    .where('memorial_id', '=', memorialId)
    .where('kind', '=', 'photo')
    .where('memory_id', 'is', null)
    .orderBy('position')
    .execute();
}
