import { href, redirect } from 'react-router';
import type { Database } from '~/platform/database/database.server';
import type { Account } from '../account';
import { requireAccount } from '../require-account.server';
import type { RequestContext } from '../session/request-context.server';
import { findPractice } from './find-practice.server';
import type { Practice } from './practice';

/** Proof that this viewer works at this practice. Only this module can make one. */
class StaffGrant {
  /** A type brand, never set. */
  declare private readonly proof: never;

  constructor(
    readonly practice: Practice,
    readonly account: Account,
    readonly isManager: boolean,
  ) {}
}

export type { StaffGrant };

/** Whatever the practice's status. */
export async function findStaff({ db, account }: RequestContext): Promise<StaffGrant | null> {
  if (!account) return null;
  const row = await db
    .selectFrom('practice_staff')
    .select(['practice_id', 'is_manager'])
    .where('user_id', '=', account.id)
    .executeTakeFirst();
  const practice = row && (await findPractice(db, row.practice_id));
  return practice ? new StaffGrant(practice, account, row.is_manager === 1) : null;
}

/** For the desk's work. Anyone else is sent to `/practice`, which says where they stand. */
export async function requireStaff(ctx: RequestContext, returnTo: string): Promise<StaffGrant> {
  const staff = await requireStaffOfAnyStatus(ctx, returnTo);
  if (staff.practice.status !== 'active') throw redirect(href('/practice'));
  return staff;
}

/** For settings, which stay open while a practice awaits approval or is suspended. */
export async function requireStaffOfAnyStatus(ctx: RequestContext, returnTo: string): Promise<StaffGrant> {
  requireAccount(ctx, returnTo);
  const staff = await findStaff(ctx);
  if (!staff) throw redirect(href('/practice'));
  return staff;
}

export async function isActiveStaff(db: Database, practiceId: string, accountId: string): Promise<boolean> {
  const row = await db
    .selectFrom('practice_staff')
    .innerJoin('practices', 'practices.id', 'practice_staff.practice_id')
    .select('user_id')
    .where((eb) => eb.and({ user_id: accountId, practice_id: practiceId, awaits_approval: 0 }))
    .where('suspended_at', 'is', null)
    .executeTakeFirst();
  return row !== undefined;
}
