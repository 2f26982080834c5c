import { lockUserForDeletion } from '~/features/accounts/lock-user.server';
import { mediaAddedBy } from '~/features/media/queries/album-additions.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { memoriesWrittenBy } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';

/**
 * Locks every memorial that a user manages or added to, and then the user, who is about to be deleted. Adding
 * media or a memory locks the memorial and then its owners, so the opposite order here would deadlock with
 * that on PostgreSQL.
 */
export async function lockAccountContent(
  transaction: Database,
  userId: string,
): ReturnType<typeof lockUserForDeletion> {
  const memorials = await allOwnedMemorials(transaction, userId)
    .select('id')
    .union(transaction.selectFrom('co_owners').select('memorial_id as id').where('user_id', '=', userId))
    .union(memoriesWrittenBy(transaction, `account:${userId}`).select('memorial_id as id'))
    .union(mediaAddedBy(transaction, `account:${userId}`).select('memorial_id as id'))
    .orderBy('id')
    .execute();
  for (const { id } of memorials) await lockMemorial(transaction, id);
  return lockUserForDeletion(transaction, userId);
}
