import { sql } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { noteMediaRemoval } from '~/features/memorials/write-memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { albumMedia, visibleMedia } from '../queries/visible-media.server';
import { allowanceRejection, lockAllowance } from '../storage/storage-allowance.server';
import { nextPosition } from '../storage/store-media.server';

// A memory's photo is put in the album without a copy: one row is shown in both places. It stays the memory's, so it
// leaves the album when the memory is hidden, taken down or removed.

/** `which` is a memory's photos, or one of them. Returns why that could not be done, or null. */
export function putMemoryPhotosInAlbum(
  { db, config }: Platform,
  grant: Grant<'addMedia'> | Grant<'arrangeMedia'>,
  which: { memory_id: string } | { 'media.id': string },
): Promise<string | null> {
  return changeMemorial(db, grant, async (transaction, locked) => {
    const shown = approvedMemories(transaction, grant, 'wall').where('owners_only', '=', 0);
    const photos = await visibleMedia(transaction, grant)
      .select(['id', 'sha256', 'bytes', 'counted'])
      .select(shown.select('name').where('memories.id', '=', sql.ref<string>('media.memory_id')).as('name'))
      .where((eb) => eb.and({ ...which, kind: 'photo' }))
      .orderBy('position')
      .execute();
    const name = photos[0]?.name;
    if (!name) return 'Only the photos of a memory that visitors can read can go in the album.';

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
      bytes > 0 && (await allowanceRejection(transaction, config, locked.owner_id, { name: 'This', bytes }));
    if (noRoom) return noRoom.description;

    for (const { id } of missing) {
      // Last in the order of upload, or it could take the place of the main photo.
      const position = await nextPosition(transaction, locked);
      await transaction
        .updateTable('media')
        .set({ collection: 'album', counted: 1, from_family: 1, added_by: name, position })
        .where('id', '=', id)
        .execute();
    }
    return null;
  });
}

/** They stay on their memory. Returns whether any was in the album. */
export async function takeMemoryPhotosOutOfAlbum(
  transaction: Database,
  locked: LockedMemorial,
  which: { memory_id: string } | { id: string },
): Promise<boolean> {
  const taken = await transaction
    .updateTable('media')
    .set({ collection: 'memory' })
    .where((eb) => eb.and({ ...which, memorial_id: locked.id, collection: 'album' }))
    .where('memory_id', 'is not', null)
    .returning('id')
    .execute();
  if (taken.length > 0) await noteMediaRemoval(transaction, locked);
  return taken.length > 0;
}
