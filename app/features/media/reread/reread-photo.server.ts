import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { OutOfMemoryError, TaskCrashError } from '~/platform/heavy-work/errors';
import { forJob } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../media-item-from-row.server';
import { measurePhoto } from '../photo/measure-photo.server';
import type { MeasuredPhoto } from '../photo/measure-photo.task';
import { mendRenditions, wasMisread } from '../photo/renditions/mend-renditions.server';
import { changeUnlessRotated } from '../photo/renditions/size-photo-job.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { findOriginal } from '../storage/stored-files.server';
import { redatedColumns } from './redated-columns';

/**
 * Gives a stored photo what the present reader makes of its original, and leaves what an owner set. It is safe to
 * repeat. A photo that cannot be read, or that there is not the memory for, stays as it is.
 */
export async function rereadPhoto(platform: Platform, row: MediaRow, stopping: AbortSignal): Promise<void> {
  const { db, files, log } = platform;
  const original = await findOriginal(db, row.id);
  if (!original) return;

  const requester = forJob(row.memorial_id, stopping);
  try {
    await files.withLocalFile(original.key, async (path) => {
      const measured = await measurePhoto(requester, path);
      if (!measured.ok) return;
      await untilSaved(db, row.id, (photo) => saveMetadata(db, photo, measured));
      if (wasMisread(row, measured))
        await untilSaved(db, row.id, (photo) =>
          mendRenditions(platform, requester, photo, { ...measured, path }),
        );
    });
  } catch (error) {
    if (!(error instanceof OutOfMemoryError || error instanceof TaskCrashError)) throw error;
    log.warn({ err: error, mediaId: row.id }, 'A photo could not be read again');
  }
}

/** `save` resolves to false if the photo was rotated or removed while it worked. */
async function untilSaved(
  db: Database,
  id: string,
  save: (photo: MediaRow) => Promise<boolean>,
): Promise<void> {
  let photo = await findPhoto(db, id);
  while (photo && !(await save(photo))) photo = await findPhoto(db, id);
}

function findPhoto(db: Database, id: string): Promise<MediaRow | undefined> {
  return unfilteredMedia(db).selectAll().where('id', '=', id).executeTakeFirst();
}

async function saveMetadata(db: Database, photo: MediaRow, measured: MeasuredPhoto): Promise<boolean> {
  const { takenOn, falseTimes, livePhotoId } = measured;
  const { taken_on, dated } = redatedColumns(photo, takenOn, falseTimes);
  // Most photos need nothing, and locking would replace their memorial's cached page.
  if (taken_on === photo.taken_on && dated === photo.dated && livePhotoId === photo.live_photo_id)
    return true;

  return changeUnlessRotated(db, photo, async (transaction, _locked: LockedMemorial) => {
    const current = await findPhoto(transaction, photo.id);
    if (!current) return;
    await transaction
      .updateTable('media')
      .set({ ...redatedColumns(current, takenOn, falseTimes), live_photo_id: livePhotoId })
      .where('id', '=', photo.id)
      .execute();
  });
}
