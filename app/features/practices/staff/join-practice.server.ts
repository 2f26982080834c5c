import { lockPractice } from '~/features/accounts/practices/lock-practice.server';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import type { Practice } from '~/features/accounts/practices/practice';
import { suspensionReason } from '~/features/accounts/suspension/suspension.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { consumeToken, findUnexpiredToken } from '~/platform/database/link-tokens.server';

/** The practice that a link lets its holder join. A link does nothing while its practice or its maker is suspended. */
export async function findInvitingPractice(db: Database, token: string): Promise<Practice | null> {
  const link = await findUnexpiredToken(db, 'practice_invitations', withoutPunctuation(token));
  if (!link || (await suspensionReason(db, link.created_by)) !== undefined) return null;
  const practice = await findPractice(db, link.practice_id);
  return practice?.status === 'suspended' ? null : practice;
}

/** False if the link is dead, or the account works at a practice already. Only joining uses the link up. */
export async function joinPractice(db: Database, accountId: string, token: string): Promise<boolean> {
  const practice = await findInvitingPractice(db, token);
  if (!practice) return false;
  return db.transaction().execute(async (transaction) => {
    await lockPractice(transaction, practice.id);
    // Whatever ends a link holds the same lock.
    if (!(await findInvitingPractice(transaction, token))) return false;
    const joined = await transaction
      .insertInto('practice_staff')
      .values({ user_id: accountId, practice_id: practice.id, is_manager: 0, created_at: timestamp() })
      .onConflict((conflict) => conflict.column('user_id').doNothing())
      .returning('user_id')
      .executeTakeFirst();
    if (joined) await consumeToken(transaction, 'practice_invitations', withoutPunctuation(token));
    return joined !== undefined;
  });
}

/** Messages often leave a full stop or a bracket stuck to the end of a link. */
function withoutPunctuation(token: string): string {
  return token.replace(/[^\w-]{1,8}$/, '');
}
