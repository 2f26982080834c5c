import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { enqueue } from '~/platform/jobs/job.server';
import { removeFilesJob, type StagedFiles } from '../../storage/stored-files.server';
import { sizePhotoJob } from './size-photo-job.server';

/** Puts `staged` in place of all of a photo's renditions, and has its other sizes made again. */
export async function replaceRenditions(
  transaction: Database,
  locked: LockedMemorial,
  mediaId: string,
  staged: StagedFiles,
): Promise<void> {
  const old = await transaction
    .deleteFrom('files')
    .where('media_id', '=', mediaId)
    .where('variant', '<>', 'original')
    .returning('key')
    .execute();
  await staged.insertRows(transaction, mediaId);
  await enqueue(
    transaction,
    removeFilesJob,
    old.map(({ key }) => key),
  );
  await enqueue(transaction, sizePhotoJob, mediaId, { group: locked.id });
}
