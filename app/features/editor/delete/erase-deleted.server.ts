import { z } from 'zod';
import { lockMemorialIfPresent } from '~/features/memorials/fields/memorial-row.server';
import { hour } from '~/lib/dates/time';
import { defineJob } from '~/platform/jobs/job.server';
import { restoreCutoff } from './delete-memorial.server';
import { eraseMemorial } from './erase-memorial.server';

export const eraseDeletedJob = defineJob({
  kind: 'erase-deleted',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db }) {
    const cutoff = restoreCutoff();
    const due = await db.selectFrom('memorials').select('id').where('deleted_at', '<=', cutoff).execute();
    for (const { id } of due) {
      await db.transaction().execute(async (transaction) => {
        // Check again under the lock, since it may have been restored after the query above.
        const row = await lockMemorialIfPresent(transaction, id);
        if (row?.deleted_at && row.deleted_at <= cutoff) await eraseMemorial(transaction, id);
      });
    }
  },
});
