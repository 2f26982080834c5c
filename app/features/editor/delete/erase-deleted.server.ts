import { z } from 'zod';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { memorialsDueForErasing } from '~/features/memorials/queries/list-memorials.server';
import { hour } from '~/lib/dates/time';
import { defineJob } from '~/platform/jobs/job.server';
import { eraseMemorial } from './erase-memorial.server';

export const eraseDeletedJob = defineJob({
  kind: 'erase-deleted',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db }) {
    for (const row of await memorialsDueForErasing(db).selectAll().execute()) {
      const due = authorizeRow(row, null, 'erase');
      if (!due) continue;
      await changeMemorialIfPresent(db, due, async (transaction, locked) => {
        // Ask again under the lock, since it may have been restored after the query above.
        const grant = authorizeRow(locked, null, 'erase');
        if (grant) await eraseMemorial(transaction, grant);
      });
    }
  },
});
