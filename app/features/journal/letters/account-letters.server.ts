import type { Database } from '~/platform/database/database.server';
import { ownLetters } from './own-letters.server';

export async function countLetters(db: Database, writerId: string): Promise<number> {
  const { count } = await ownLetters(db, writerId)
    .select((eb) => eb.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** The ids that a tab or a device may know this writer by: the account's, and that of the guest they were. */
export async function readWriterIds(db: Database, accountId: string): Promise<string[]> {
  const user = await db
    .selectFrom('users')
    .select('claimed_guest_id')
    .where('id', '=', accountId)
    .executeTakeFirst();
  return user?.claimed_guest_id ? [accountId, user.claimed_guest_id] : [accountId];
}

/** For a guest who signs in, and for the stand-in that an import writes to. */
export async function transferLetters(
  transaction: Database,
  guestId: string,
  accountId: string,
): Promise<void> {
  await transaction
    .updateTable('letters')
    .set({ user_id: accountId })
    .where('user_id', '=', guestId)
    .execute();
}
