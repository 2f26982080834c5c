import { lockForRemoval } from '~/features/accounts/lock-user.server';
import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Locks a user who is about to be deleted, after every memorial that they keep or wrote on. A photo or a memory
 * locks its memorial and then its owners, so the other order would deadlock with it on PostgreSQL.
 */
export async function lockBelongings(
  transaction: Database,
  userId: string,
): ReturnType<typeof lockForRemoval> {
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
  for (const { id } of memorials) await lockIfPresent(transaction, id);
  return lockForRemoval(transaction, userId);
}
