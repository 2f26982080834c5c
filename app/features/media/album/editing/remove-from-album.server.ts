import { t } from '@lingui/core/macro';
import { z } from 'zod';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { noteMediaRemoval, setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { minute } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { cancelJob, defineJob, enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { albumMedia, unfilteredMedia } from '../../queries/visible-media.server';
import { allowanceRejection, lockAllowance } from '../../storage/storage-allowance.server';
import { discardMedia } from '../../storage/stored-files.server';
import { putMemoryPhotosInAlbum, takeMemoryPhotosOutOfAlbum } from '../memory-photos-in-album.server';
import { findInAlbum } from './main-photo.server';

const undoPeriod = 10 * minute;

/** No one can see it from now on, unless it is a memory's and stays there. If `undoable`, it is erased only after the undo period. */
export async function removeFromAlbum(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
  { undoable }: { undoable: boolean },
): Promise<void> {
  await changeMemorial(db, grant, async (transaction, locked) => {
    if (!(await findInAlbum(transaction, grant, mediaId))) return;
    if (await takeMemoryPhotosOutOfAlbum(transaction, locked, { id: mediaId }, { album_choice: 'removed' }))
      return;
    await noteMediaRemoval(transaction, locked);
    if (!undoable) return eraseMedia(transaction, locked, mediaId);
    await transaction.updateTable('media').set({ collection: 'removed' }).where('id', '=', mediaId).execute();
    await enqueue(
      transaction,
      eraseRemovedMediaJob,
      { memorialId: locked.id, mediaId },
      { id: mediaId, delay: undoPeriod },
    );
  });
}

/** Puts it back with its caption and its place. Returns why that could not be done, or null. */
export function undoRemoval(
  platform: Platform,
  grant: Grant<'arrangeMedia'>,
  mediaId: string,
): Promise<string | null> {
  const { db, config } = platform;
  return changeMemorial(db, grant, async (transaction, locked) => {
    if (await findInAlbum(transaction, grant, mediaId)) return null;
    const row = await findRemoved(transaction, locked, mediaId);
    if (
      !row &&
      !(await putMemoryPhotosInAlbum({ ...platform, db: transaction }, grant, { 'media.id': mediaId }))
    )
      return null;
    if (!row) return t`It is too late to undo this, and the file has been erased. You can add it again.`;
    if (await albumMedia(transaction, grant).select('id').where('sha256', '=', row.sha256).executeTakeFirst())
      return null;

    await lockAllowance(transaction, locked.owner_id);
    const noRoom = await allowanceRejection(transaction, config, locked.owner_id, {
      name: row.filename,
      bytes: row.bytes,
    });
    if (noRoom) return noRoom.description;
    await transaction.updateTable('media').set({ collection: 'album' }).where('id', '=', mediaId).execute();
    await cancelJob(transaction, mediaId);
    return (await findInAlbum(transaction, grant, mediaId))
      ? null
      : t`The people who run this site have taken it down, so it is not shown.`;
  });
}

export const eraseRemovedMediaJob = defineJob({
  kind: 'erase-removed-media',
  payload: z.object({ memorialId: z.string(), mediaId: z.string() }),
  async run({ db }, { memorialId, mediaId }) {
    await db.transaction().execute(async (transaction) => {
      const locked = await lockMemorial(transaction, memorialId);
      if (locked && (await findRemoved(transaction, locked, mediaId)))
        await eraseMedia(transaction, locked, mediaId);
    });
  },
});

function findRemoved(db: Database, { id }: LockedMemorial, mediaId: string): Promise<MediaRow | undefined> {
  return unfilteredMedia(db)
    .selectAll()
    .where((eb) => eb.and({ id: mediaId, memorial_id: id, collection: 'removed' }))
    .executeTakeFirst();
}

/** A Live Photo's video goes with it. */
export async function eraseMedia(
  transaction: Database,
  locked: LockedMemorial,
  mediaId: string,
): Promise<void> {
  if (locked.cover_id === mediaId) await setMemorialColumns(transaction, locked, { cover_id: null });
  const row = await unfilteredMedia(transaction)
    .select('motion_id')
    .where('id', '=', mediaId)
    .executeTakeFirst();
  await discardMedia(transaction, locked, row?.motion_id ? [mediaId, row.motion_id] : [mediaId]);
}
