import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import type { Database } from '~/platform/database/database.server';
import { enqueue } from '~/platform/jobs/job.server';

/** Deletes the row now, and the file once the transaction has committed. Returns the hash of the logo that it had. */
export async function discardLogo(transaction: Database, practiceId: string): Promise<string | undefined> {
  const removed = await transaction
    .deleteFrom('practice_logos')
    .where('practice_id', '=', practiceId)
    .returning(['key', 'sha256'])
    .executeTakeFirst();
  if (removed) await enqueue(transaction, removeFilesJob, [removed.key]);
  return removed?.sha256;
}
