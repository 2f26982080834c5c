import { z } from 'zod';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import type { Database } from '~/platform/database/database.server';
import { OutOfMemoryError, ShutOutError, TaskCrashError } from '~/platform/heavy-work/errors';
import { forJob } from '~/platform/heavy-work/requester';
import { defineJob, PermanentJobError, PutOffJobError } from '~/platform/jobs/job.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { unfilteredMedia } from '../../queries/visible-media.server';
import { stageFiles, type NewFile } from '../../storage/stored-files.server';
import { renderPhoto, type Rendition } from './render-photo.server';
import { photoWidths } from './sizes';

/** Makes a photo's remaining renditions in the background. The upload makes only one. */
export const sizePhotoJob = defineJob({
  kind: 'size-photo',
  payload: z.string(),
  async run(platform, mediaId) {
    const { db, files } = platform;
    const stored = await unfilteredMedia(db)
      .innerJoin('files', 'media.id', 'files.media_id')
      .select(['key', 'variant', 'width', 'height', 'rotation', 'memorial_id'])
      .where('media_id', '=', mediaId)
      .execute();
    const original = stored.find(({ variant }) => variant === 'original');
    if (!original) return;

    const missing = photoWidths(original.width, original.height).filter(
      (width) => !stored.some(({ variant }) => variant === `${width}.webp`),
    );
    if (missing.length === 0) return;

    // Waiting for a conversion to end would hold up every photo behind this one.
    const requester = { ...forJob(original.memorial_id), onlyIfRoom: true };
    const renditions = await files
      .withLocalFile(original.key, (path) => renderPhoto(requester, path, missing, original.rotation))
      .catch((error: unknown) => {
        // The rendition from the upload is served in place of the others.
        if (error instanceof ShutOutError) throw new PutOffJobError(error.message);
        if (error instanceof OutOfMemoryError)
          throw new PermanentJobError(`There was not enough memory to resize a photo. ${error.message}`);
        throw error instanceof TaskCrashError ? new PermanentJobError(error.message) : error;
      });
    const staged = await stageFiles(platform, renditions.map(renditionFile));
    const stillWanted = await changeUnlessRotated(db, { ...original, id: mediaId }, (transaction) =>
      staged.insertRows(transaction, mediaId),
    );
    if (!stillWanted) await staged.abandon();
  },
});

/** For saving what a job made from a photo. Resolves to false if the photo was removed or rotated meanwhile. */
export function changeUnlessRotated(
  db: Database,
  { id, memorial_id, rotation }: Pick<MediaRow, 'id' | 'memorial_id' | 'rotation'>,
  change: (transaction: Database, locked: LockedMemorial) => Promise<void>,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    // Lock, so that a concurrent removal or rotation cannot miss what is written here.
    const locked = await lockMemorial(transaction, memorial_id);
    const media = await unfilteredMedia(transaction)
      .select('id')
      .where('id', '=', id)
      .where('rotation', '=', rotation)
      .executeTakeFirst();
    if (!locked || !media) return false;
    await change(transaction, locked);
    return true;
  });
}

export function renditionFile({ width, data }: Rendition): NewFile {
  return { variant: `${width}.webp`, contentType: 'image/webp', content: data };
}
