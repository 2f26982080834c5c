import { isActiveStaff } from '~/features/accounts/practices/require-staff.server';
import type { Database } from '~/platform/database/database.server';
import type { Memorial } from '../memorial';
import { findMemorial } from '../queries/find-memorial.server';
import { readPassRoles } from './passes.server';

export type Role =
  'owner' | 'co-owner' | 'family' | 'helper' | 'password' | 'staff' | 'recipient' | 'operator';

/** The inputs to the access rules. Someone with no roles is an ordinary visitor. */
export interface AccessContext {
  memorial: Memorial;
  roles: Set<Role>;
}

export interface Viewer {
  accountId: string | undefined;
  passHolder: string | null;
}

export async function findAccessContext(
  db: Database,
  { accountId, passHolder }: Viewer,
  idOrSlug: string,
): Promise<AccessContext | null> {
  const memorial = await findMemorial(db, idOrSlug.toLowerCase());
  if (!memorial) return null;
  if (accountId === memorial.ownerId) return { memorial, roles: new Set(['owner']) };

  const [passRoles] = await readPassRoles(db, [passHolder], memorial.id);
  const roles = new Set<Role>(passRoles);
  if (accountId && (await isCoOwner(db, memorial.id, accountId))) roles.add('co-owner');
  // A practice's pages are private until they are accepted, so a shared page needs no query for this.
  if (accountId && memorial.privacy === 'private' && (await isActiveStaff(db, memorial.ownerId, accountId)))
    roles.add('staff');
  return { memorial, roles };
}

/** The same for any number of visitors who are signed out, in two queries. Empty if there is no such memorial. */
export async function findVisitorsAccess(
  db: Database,
  passHolders: (string | null)[],
  idOrSlug: string,
): Promise<AccessContext[]> {
  const memorial = await findMemorial(db, idOrSlug.toLowerCase());
  if (!memorial) return [];
  return (await readPassRoles(db, passHolders, memorial.id)).map((roles) => ({
    memorial,
    roles: new Set(roles),
  }));
}

async function isCoOwner(db: Database, memorialId: string, accountId: string): Promise<boolean> {
  const row = await db
    .selectFrom('co_owners')
    .select('user_id')
    .where('memorial_id', '=', memorialId)
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  return row !== undefined;
}
