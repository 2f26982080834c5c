import type { SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { lockPractice } from '~/features/accounts/practices/lock-practice.server';
import { eraseMemorial } from '~/features/editor/delete/erase-memorial.server';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { day } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import { discardLogo } from '../logo/discard-logo.server';

const pagesAtOnce = 100;

export const closeEmptyPracticesJob = defineJob({
  kind: 'close-empty-practices',
  payload: z.null(),
  repeatEvery: day,
  async run({ db }) {
    for (const { id } of await emptyPractices(db).execute()) await enqueue(db, erasePracticeJob, id);
  },
});

/** Does nothing to a practice that is not empty. */
export const erasePracticeJob = defineJob({
  kind: 'erase-practice',
  payload: z.string(),
  async run({ db }, id): Promise<void> {
    if (!(await isEmpty(db, id))) return;
    const pages = await allOwnedMemorials(db, id).selectAll().limit(pagesAtOnce).execute();
    for (const row of pages) {
      const grant = authorizeRow(row, id, 'erase');
      if (!grant) throw new Error('A practice may not erase a page of its own.');
      await eraseMemorial(db, grant);
    }
    if (pages.length === pagesAtOnce) {
      await enqueue(db, erasePracticeJob, id);
      return;
    }
    await db.transaction().execute(async (transaction) => {
      await lockPractice(transaction, id);
      if (!(await isEmpty(transaction, id))) return;
      await discardLogo(transaction, id);
      await transaction.deleteFrom('users').where('id', '=', id).execute();
    });
  },
});

async function isEmpty(db: Database, id: string): Promise<boolean> {
  return (await emptyPractices(db).where('id', '=', id).executeTakeFirst()) !== undefined;
}

/** No one works there and no card is waiting. A suspended one stays, so that its suspension is not forgotten. */
function emptyPractices(db: Database): SelectQueryBuilder<Tables, 'practices', { id: string }> {
  return db
    .selectFrom('practices')
    .select('id')
    .where('suspended_at', 'is', null)
    .where((eb) =>
      eb.not(
        eb.or([
          eb.exists(
            eb.selectFrom('practice_staff').select('user_id').whereRef('practice_id', '=', 'practices.id'),
          ),
          eb.exists(
            eb
              .selectFrom('handovers')
              .select('giver_id')
              .whereRef('giver_id', '=', 'practices.id')
              .where('accepted_at', 'is', null),
          ),
        ]),
      ),
    );
}
