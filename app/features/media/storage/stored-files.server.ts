import { createReadStream } from 'node:fs';
import { z } from 'zod';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { day, minute, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { earliestTime } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { hasFileRow } from '~/platform/database/file-tables.server';
import { cancelJob, defineJob, enqueue, type Job } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { newFileKey } from '~/platform/storage/file-store.server';

export interface NewFile {
  /** 'original', or the last segment of the URL that it is served at. */
  variant: string;
  contentType: string;
  content: Buffer | { path: string; bytes: number; sha256: string };
}

export interface StagedFiles {
  /** Call in the transaction that saves their media row. */
  insertRows(transaction: Database, mediaId: string): Promise<void>;
  /** Call to delete the files when their rows will not be written. */
  abandon(): Promise<void>;
}

/**
 * Writes files to storage before their rows exist. A job to remove them is queued first and cancelled by
 * `insertRows`, so the files are still cleaned up after a crash in between.
 */
export async function stageFiles(
  { db, files }: Platform,
  newFiles: NewFile[],
  group = '',
): Promise<StagedFiles> {
  const keyed = newFiles.map((file) => ({ ...file, key: newFileKey() }));
  const keys = keyed.map(({ key }) => key);
  const removal = await enqueue(db, removeFilesJob, keys, { delay: day, group });
  for (const { key, content } of keyed) {
    await files.put(key, Buffer.isBuffer(content) ? content : createReadStream(content.path));
  }

  return {
    async insertRows(transaction, mediaId) {
      const rows = keyed.map(({ key, variant, contentType, content }) => ({
        key,
        variant,
        media_id: mediaId,
        content_type: contentType,
        bytes: Buffer.isBuffer(content) ? content.length : content.bytes,
        sha256: Buffer.isBuffer(content) ? sha256(content) : content.sha256,
      }));
      const recorded = await transaction
        .insertInto('files')
        .values(rows)
        .onConflict((conflict) => conflict.columns(['media_id', 'variant']).doNothing())
        .returning('key')
        .execute();
      if (recorded.length === rows.length) await cancelJob(transaction, removal);
    },
    async abandon() {
      await enqueue(db, removeFilesJob, keys, { group });
    },
  };
}

/** Deletes media rows now, and their bytes once the transaction has committed. */
export async function discardMedia(
  transaction: Database,
  _locked: LockedMemorial,
  mediaIds: string[],
): Promise<void> {
  const batch = 500;
  for (let start = 0; start < mediaIds.length; start += batch) {
    const ids = mediaIds.slice(start, start + batch);
    const removed = await transaction
      .deleteFrom('files')
      .where('media_id', 'in', ids)
      .returning('key')
      .execute();
    await transaction.deleteFrom('media').where('id', 'in', ids).execute();
    await enqueue(
      transaction,
      removeFilesJob,
      removed.map(({ key }) => key),
    );
  }
}

export const removeFilesJob: Job<string[]> = defineJob({
  kind: 'remove-files',
  payload: z.array(z.string()),
  async run({ db, files }, keys) {
    for (const [index, key] of keys.entries()) {
      if (await hasFileRow(db, key)) continue;
      // Check for a backup only after checking the row: a backup that starts later takes a snapshot without
      // the row, so it does not need the file.
      if (await isBackupRunning(db, await earliestTime(db))) {
        await enqueue(db, removeFilesJob, keys.slice(index), { delay: minute });
        return;
      }
      await files.remove(key);
    }
  },
});

export async function isBackupRunning(db: Database, now = timestamp()): Promise<boolean> {
  const running = await db
    .selectFrom('backups')
    .select('id')
    .where('finished_at', 'is', null)
    .where('alive_until', '>', now)
    .executeTakeFirst();
  return running !== undefined;
}

/** Undefined once the item has been erased. */
export function findOriginal(db: Database, mediaId: string): Promise<{ key: string } | undefined> {
  return db
    .selectFrom('files')
    .select('key')
    .where('media_id', '=', mediaId)
    .where('variant', '=', 'original')
    .executeTakeFirst();
}
