import type { Database } from '~/platform/database/database.server';
import { ownLetters } from './own-letters.server';

export async function hasLetters(db: Database, writerId: string): Promise<boolean> {
  return (await ownLetters(db, writerId).select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** For a guest who signs in. A guest and an account are then one person, so no one new can read them. */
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
