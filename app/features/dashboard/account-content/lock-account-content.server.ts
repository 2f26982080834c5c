import { lockUserForDeletion } from '~/features/accounts/lock-user.server';
import { lockMemorialIfPresent } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Locks every memorial that a user manages or wrote on, and then the user, who is about to be deleted. Adding
 * media or a memory locks the memorial and then its owners, so the opposite order here would deadlock with
 * that on PostgreSQL.
 */
export async function lockAccountContent(
  transaction: Database,
  userId: string,
): ReturnType<typeof lockUserForDeletion> {
  const memorials = await transaction
    .selectFrom('memorials')
    .select('id')
    .where('owner_id', '=', userId)
    .union(transaction.selectFrom('co_owners').select('memorial_id as id').where('user_id', '=', userId))
    .union(
      transaction
        .selectFrom('memories')
        .select('memorial_id as id')
        .where('writer', '=', `account:${userId}`),
    )
    .orderBy('id')
    .execute();
  for (const { id } of memorials) await lockMemorialIfPresent(transaction, id);
  return lockUserForDeletion(transaction, userId);
}
