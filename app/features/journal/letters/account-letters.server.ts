import type { Database } from '~/platform/database/database.server';
import { ownLetters } from './own-letters.server';

export async function countLetters(db: Database, writerId: string): Promise<number> {
  const { count } = await ownLetters(db, writerId)
    .select((eb) => eb.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** For a guest who signs in, and for the stand-in that an import writes to. No one new can read them. */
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
