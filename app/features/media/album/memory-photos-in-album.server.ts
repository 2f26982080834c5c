import { t } from '@lingui/core/macro';
import { sql } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { noteMediaRemoval, setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../media-item-from-row.server';
import { albumMedia, unfilteredMedia, visibleMedia } from '../queries/visible-media.server';
import { allowanceRejection, lockAllowance } from '../storage/storage-allowance.server';
import { nextPosition } from '../storage/store-media.server';
import { albumWording } from './album-wording';

// A memory's photo is put in the album without a copy: one row is shown in both places. It stays the memory's, so it
// leaves the album when the memory is hidden, taken down or removed.

/** `which` is a memory's photos, or one of them. Returns why that could not be done, or null. */
export function putMemoryPhotosInAlbum(
  { db, config }: Platform,
  grant: Grant<'addMedia'> | Grant<'arrangeMedia'>,
  which: { memory_id: string } | { 'media.id': string },
): Promise<string | null> {
  const isOwner = grant.can('arrangeMedia');
  return changeMemorial(db, grant, async (transaction, locked) => {
    const shown = approvedMemories(transaction, grant, 'wall').where('owners_only', '=', 0);
    const photos = await visibleMedia(transaction, grant)
      .select(['id', 'sha256', 'bytes', 'counted', 'album_choice'])
      .select(shown.select('name').where('memories.id', '=', sql.ref<string>('media.memory_id')).as('name'))
      .where((eb) => eb.and({ ...which, kind: 'photo' }))
      .orderBy('position')
      .execute();
    const name = photos[0]?.name;
    if (!name) return albumWording(grant.memorial.phase).notOnWall;
    if (!isOwner && photos.some(({ album_choice }) => album_choice === 'removed'))
      return t`The owners have chosen which of these photos go in the album.`;

    const inAlbum = await albumMedia(transaction, grant)
      .select('sha256')
      .where(
        'sha256',
        'in',
        photos.map(({ sha256 }) => sha256),
      )
      .execute();
    const missing = photos.filter((photo) => !inAlbum.some(({ sha256 }) => sha256 === photo.sha256));
    const bytes = missing.reduce((sum, photo) => sum + (photo.counted ? 0 : photo.bytes), 0);
    await lockAllowance(transaction, locked.owner_id);
    const noRoom =
      bytes > 0 && (await allowanceRejection(transaction, config, locked.owner_id, { name: null, bytes }));
    if (noRoom) return noRoom.description;

    for (const { id, album_choice } of missing) {
      await transaction
        .updateTable('media')
        .set({
          collection: 'album',
          counted: 1,
          from_family: 1,
          added_by: name,
          album_choice: isOwner ? 'owner' : 'family',
          ...(!album_choice && { position: await nextPosition(transaction, locked) }),
        })
        .where('id', '=', id)
        .execute();
    }
    return null;
  });
}

/** Undoes `putMemoryPhotosInAlbum`. Family cannot take out what an owner put there. */
export async function undoMemoryPhotosInAlbum(
  { db }: Platform,
  grant: Grant<'addMedia'>,
  memoryId: string,
): Promise<void> {
  await changeMemorial(db, grant, (transaction, locked) =>
    takeMemoryPhotosOutOfAlbum(
      transaction,
      locked,
      { memory_id: memoryId, album_choice: grant.can('arrangeMedia') ? 'owner' : 'family' },
      { album_choice: null },
    ),
  );
}

/** They stay on their memory. Returns whether any was in the album. */
export async function takeMemoryPhotosOutOfAlbum(
  transaction: Database,
  locked: LockedMemorial,
  which: { memory_id: string; album_choice?: 'owner' | 'family' } | { id: string },
  changes: Partial<Pick<MediaRow, 'album_choice'>> = {},
): Promise<boolean> {
  const taken = await transaction
    .updateTable('media')
    .set({ collection: 'memory', ...changes })
    .where((eb) => eb.and({ ...which, memorial_id: locked.id, collection: 'album' }))
    .where('memory_id', 'is not', null)
    .returning('id')
    .execute();
  if (taken.length > 0) await noteMediaRemoval(transaction, locked);
  return taken.length > 0;
}

/** For a memory that is shown again. What left the album only because it was hidden goes back. */
export async function returnMemoryPhotosToAlbum(
  transaction: Database,
  locked: LockedMemorial,
  memoryId: string,
): Promise<void> {
  const inAlbum = unfilteredMedia(transaction)
    .select('sha256')
    .where((eb) => eb.and({ memorial_id: locked.id, collection: 'album' }));
  await transaction
    .updateTable('media')
    .set({ collection: 'album' })
    .where((eb) => eb.and({ memory_id: memoryId, collection: 'memory' }))
    .where('album_choice', 'in', ['owner', 'family'])
    .where('sha256', 'not in', inAlbum)
    .execute();
}

/** An owner's own copy takes the place of the same photo from a memory, which its writer could remove. */
export async function replaceMemoryPhotoInAlbum(
  transaction: Database,
  locked: LockedMemorial,
  own: Pick<MediaRow, 'id' | 'sha256'>,
): Promise<void> {
  const borrowed = await unfilteredMedia(transaction)
    .select(['id', 'caption', 'dated', 'veiled', 'starred', 'place'])
    .where((eb) => eb.and({ memorial_id: locked.id, sha256: own.sha256, collection: 'album' }))
    .where('memory_id', 'is not', null)
    .executeTakeFirst();
  if (!borrowed) return;
  const { id, ...ownersChoices } = borrowed;
  await takeMemoryPhotosOutOfAlbum(transaction, locked, { id }, { album_choice: null });
  await transaction.updateTable('media').set(ownersChoices).where('id', '=', own.id).execute();
  if (locked.cover_id === id) await setMemorialColumns(transaction, locked, { cover_id: own.id });
}
