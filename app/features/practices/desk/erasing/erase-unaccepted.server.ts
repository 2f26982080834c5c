import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { z } from 'zod';
import { eraseMemorial } from '~/features/editor/delete/erase-memorial.server';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { day } from '~/lib/dates/time';
import {
  ageCutoff,
  earliestTime,
  pullBackFutureTimes,
  readClockJump,
} from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { deleteInBatches } from '~/platform/database/delete-in-batches.server';
import { defineJob } from '~/platform/jobs/job.server';
import type { Cards } from '../desk-cards.server';
import { keptDays, noticeDays } from './erasing-times';
import { erasableCards, giveNoticeOfErasing } from './give-notice.server';

export const eraseUnacceptedJob = defineJob({
  kind: 'erase-unaccepted',
  payload: z.null(),
  repeatEvery: day,
  async run(platform, _payload, _jobId, stopping) {
    const { db } = platform;
    // This shortens a notice, so it waits for a clock that is believed.
    if ((await readClockJump(db)) === 0) await pullBackFutureTimes(db, 'practice_cards', 'notified_at');
    await giveNoticeOfErasing(platform);
    await eraseDuePages(db, stopping);

    const isOldRow = sql<boolean>`accepted_at <= ${await ageCutoff(db, keptDays * day)}
      and giver_id in (select id from practices)`;
    await deleteInBatches(db, 'handovers', ['id'], isOldRow, stopping);
  },
});

async function eraseDuePages(db: Database, stopping: AbortSignal): Promise<void> {
  const [now, noticeCutoff] = [await earliestTime(db), await earliestTime(db, -noticeDays * day)];
  const due = (on: Database): Cards =>
    erasableCards(on).where('expires_at', '<=', now).where('notified_at', '<=', noticeCutoff);

  for (const { id, memorial_id, giver_id } of await due(db)
    .select(['id', 'memorial_id', 'giver_id'])
    .execute()) {
    if (stopping.aborted) return;
    await db.transaction().execute(async (transaction) => {
      const locked = memorial_id && (await lockMemorial(transaction, memorial_id));
      // Ask again under the lock, since it may have been accepted, kept or given a new card after the query above.
      // It is an update in order to wait for "Keep them all", which locks no memorial.
      const isDue = await transaction
        .updateTable('handovers')
        .set((eb) => ({ expires_at: eb.ref('expires_at') }))
        .where('id', 'in', due(transaction).select('id').where('id', '=', id))
        .where('expires_at', '<=', now)
        .returning('id')
        .executeTakeFirst();
      const grant = locked && isDue && authorizeRow(locked, giver_id, 'erase');
      if (grant) await eraseMemorial(transaction, grant);
    });
    await nextTurn();
  }
}
