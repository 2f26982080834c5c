import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { deletedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { restoreDays } from '~/features/memorials/restore-period';
import { day, hour } from '~/lib/dates/time';
import { earliestTime, pullBackFutureTimes, readClockJump } from '~/platform/clock/steady-time.server';
import { defineJob } from '~/platform/jobs/job.server';
import { eraseMemorial } from './erase-memorial.server';

export const eraseDeletedJob = defineJob({
  kind: 'erase-deleted',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db }) {
    // This shortens the time to restore, so it waits for a clock that is believed. No page shows a deleted
    // memorial, so it needs no new version of it.
    if ((await readClockJump(db)) === 0) await pullBackFutureTimes(db, 'memorials', 'deleted_at');
    const cutoff = await earliestTime(db, -restoreDays * day);
    for (const row of await deletedMemorials(db).where('deleted_at', '<=', cutoff).selectAll().execute()) {
      const due = authorizeRow(row, null, 'erase');
      if (!due) continue;
      await changeMemorialIfPresent(db, due, async (transaction, locked) => {
        // Ask again under the lock, since it may have been restored after the query above.
        const grant = locked.deleted_at === row.deleted_at && authorizeRow(locked, null, 'erase');
        if (grant) await eraseMemorial(transaction, grant);
      });
      await nextTurn();
    }
  },
});
