import type { Selectable } from 'kysely';
import { z } from 'zod';
import { day, hour } from '~/lib/dates/time';
import { ageCutoff } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import { isFileKey } from '~/platform/storage/file-store.server';

// Each part of a resumable upload is a file in the `uploadParts` store, and the upload's row lists them in
// order. So any process can accept the next part, and nothing is lost when a process dies.

export type UploadRow = Selectable<Tables['uploads']>;

export function partKeysOf({ parts }: Pick<UploadRow, 'parts'>): string[] {
  return JSON.parse(parts) as string[];
}

export async function deleteUpload(db: Database, { id }: Pick<UploadRow, 'id'>): Promise<void> {
  const row = await db.deleteFrom('uploads').where('id', '=', id).returning('parts').executeTakeFirst();
  if (row) await enqueue(db, removePartsJob, partKeysOf(row));
}

export const removePartsJob = defineJob({
  kind: 'remove-parts',
  payload: z.array(z.string()),
  async run({ uploadParts }, keys) {
    for (const key of keys) await uploadParts.remove(key);
  },
});

export const clearUploadsJob = defineJob({
  kind: 'clear-uploads',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db, uploadParts }) {
    const stale = await db
      .selectFrom('uploads')
      .select('id')
      .where('touched_at', '<', await ageCutoff(db, day))
      .execute();
    for (const upload of stale) await deleteUpload(db, upload);

    // Remove orphaned parts, left by a crash or a deleted memorial. Recent ones are skipped, because a part
    // is stored just before its row lists it.
    const cutoff = Date.parse(await ageCutoff(db, hour));
    const unfinished = await db.selectFrom('uploads').select('parts').where('outcome', 'is', null).execute();
    const listed = new Set(unfinished.flatMap(partKeysOf));
    for await (const { name, modifiedAt } of uploadParts.list()) {
      const [key = ''] = name.split('.');
      if (isFileKey(key) && !listed.has(key) && modifiedAt.getTime() < cutoff) await uploadParts.remove(key);
    }
  },
});
