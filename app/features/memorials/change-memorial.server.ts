import { t } from '@lingui/core/macro';
import type { Database } from '~/platform/database/database.server';
import type { AnyGrant } from './access/authorize.server';
import type { LockedMemorial } from './fields/memorial-row.server';
import { lockMemorial } from './lock-memorial.server';
import { isGrantCurrent } from './queries/memorial-facts.server';

/**
 * Runs a change in a transaction, or inside `db` if that is one already. It locks the memorial, gives it a new
 * version so that its cached page is replaced, and tells live viewers once the transaction commits. Changes to
 * one memorial run one at a time, and each sees the result of the one before.
 *
 * Throws a 404 response if the memorial has been erased or handed over since the grant was made.
 */
export function changeMemorial<Result>(
  db: Database,
  grant: AnyGrant,
  change: Change<Result>,
): Promise<Result> {
  return withLock(db, grant, change, refuse);
}

/** Like `changeMemorial`, but resolves to undefined if the memorial has been erased or handed over. */
export function changeMemorialIfPresent<Result>(
  db: Database,
  grant: AnyGrant,
  change: Change<Result>,
): Promise<Result | undefined> {
  return withLock<Result | undefined>(db, grant, change, () => undefined);
}

/** The same refusal, for a change that must leave the page's version alone. A request's body can arrive long after its grant. */
export async function refuseIfHandedOver(db: Database, grant: AnyGrant): Promise<void> {
  if (!(await isGrantCurrent(db, grant))) refuse();
}

function refuse(): never {
  throw Response.json({ message: t`This page has just been deleted or handed over.` }, { status: 404 });
}

type Change<Result> = (transaction: Database, locked: LockedMemorial) => Promise<Result>;

function withLock<Result>(
  db: Database,
  grant: AnyGrant,
  change: Change<Result>,
  whenGone: () => Result,
): Promise<Result> {
  const run = async (transaction: Database): Promise<Result> => {
    const locked = await lockMemorial(transaction, grant.memorial.id);
    return locked?.handover_count === grant.memorial.handoverCount ? change(transaction, locked) : whenGone();
  };
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}
