import { foldForSearch } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';

/** Whether a suspended practice has this name, whatever its case, accents, spaces and punctuation. */
export async function isSuspendedName(db: Database, name: string): Promise<boolean> {
  const suspended = await db
    .selectFrom('practices')
    .select('name')
    .where('suspended_at', 'is not', null)
    .execute();
  return suspended.some((practice) => lettersOf(practice.name) === lettersOf(name));
}

/** Whether this account worked at a practice when that was suspended, and the suspension still stands. */
export async function wasAtSuspendedPractice(db: Database, accountId: string): Promise<boolean> {
  const row = await db
    .selectFrom('practice_suspended_staff')
    .select('practice_id')
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  return row !== undefined;
}

function lettersOf(name: string): string {
  return foldForSearch(name).replace(/[\s\p{P}]/gu, '');
}
