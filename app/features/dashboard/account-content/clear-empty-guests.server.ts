import { sql } from 'kysely';
import { z } from 'zod';
import { calendarsOf } from '~/features/journal/good-days/account-days.server';
import { eraseAbandonedLetters } from '~/features/keepsakes/import/import-holder.server';
import { mediaAddedBy } from '~/features/media/queries/album-additions.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { memoriesWrittenBy } from '~/features/memorials/queries/visible-memories.server';
import { day } from '~/lib/dates/time';
import { ageCutoff } from '~/platform/clock/steady-time.server';
import { defineJob } from '~/platform/jobs/job.server';

/** Removes guests who have been away for 30 days and have no memorial, draft, letter or co-ownership, and have added to no page. */
export const clearEmptyGuestsJob = defineJob({
  kind: 'clear-empty-guests',
  payload: z.null(),
  repeatEvery: day,
  async run({ db }) {
    await eraseAbandonedLetters(db);
    const longAgo = await ageCutoff(db, 30 * day);
    await db
      .deleteFrom('users')
      .where('is_guest', '=', sql.lit(1))
      .where('created_at', '<', longAgo)
      .where((eb) =>
        eb.not(
          eb.or([
            eb.exists(allOwnedMemorials(db, sql.ref('users.id')).select('owner_id')),
            eb.exists(eb.selectFrom('co_owners').select('user_id').whereRef('user_id', '=', 'users.id')),
            eb.exists(eb.selectFrom('letters').select('user_id').whereRef('user_id', '=', 'users.id')),
            eb.exists(calendarsOf(db, sql.ref<string>('users.id')).select('user_id')),
            eb.exists(memoriesWrittenBy(db, sql`'account:' || users.id`).select('writer')),
            eb.exists(mediaAddedBy(db, sql`'account:' || users.id`).select('writer')),
            eb.exists(
              eb
                .selectFrom('sessions')
                .select('user_id')
                .whereRef('user_id', '=', 'users.id')
                .where('sessions.updated_at', '>', longAgo),
            ),
          ]),
        ),
      )
      .execute();
  },
});
