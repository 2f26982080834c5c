import type { Selectable } from 'kysely';
import { authorizeFollower, type Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type FollowerRow = Selectable<Tables['followers']>;

/** Null if nothing may be sent now. A follower who has been shut out is erased, and would have to ask again. */
export async function checkFollowerAccess(
  db: Database,
  follower: FollowerRow,
): Promise<Grant<'follow'> | null> {
  const { id, url, pass_holder, is_family } = follower;
  const decision = await authorizeFollower(db, url, { passHolder: pass_holder, isFamily: is_family === 1 });
  if (decision === 'shut-out') await db.deleteFrom('followers').where('id', '=', id).execute();
  return typeof decision === 'string' ? null : decision;
}

/** Whose words to use. Someone who followed a living pet keeps those, since mail must never be how they learn of a death. */
export function phaseForFollower(follower: FollowerRow, { memorial }: Grant<'follow'>): Phase {
  return follower.phase === 'living' ? 'living' : memorial.phase;
}

export async function removeAccountFollows(transaction: Database, accountId: string): Promise<void> {
  await transaction.deleteFrom('followers').where('writer', '=', `account:${accountId}`).execute();
}
