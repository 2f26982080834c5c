import { normalizeEmail } from '~/features/accounts/email/check-email.server';
import { isOperator, type OperatorGrant } from '~/features/accounts/require-operator.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { readPage, type Paged } from '../console/paging';
import { accountLabel } from './account-label';

export interface AccountView {
  id: string;
  label: string;
  joined: string;
  isOperator: boolean;
  suspension: { reason: string; time: string } | null;
}

/** Finds an account by its exact email or its id. The console has no list of all accounts to browse. */
export async function lookUpAccount(
  { db }: Platform,
  _grant: OperatorGrant,
  typed: string,
): Promise<AccountView | null> {
  const emailOrId = normalizeEmail(typed);
  const row = await db
    .selectFrom('users')
    .select('id')
    .where((eb) => eb('email', '=', emailOrId).or('id', '=', emailOrId))
    .where('id', 'not in', db.selectFrom('practices').select('id'))
    .executeTakeFirst();
  return row ? readAccountView(db, row.id) : null;
}

export function listSuspendedAccounts(
  { db }: Platform,
  _grant: OperatorGrant,
  query: URLSearchParams,
): Promise<Paged<AccountView>> {
  return readPage(query, async (limit, offset) => {
    const rows = await db
      .selectFrom('suspensions')
      .select('user_id')
      .orderBy('created_at', 'desc')
      .limit(limit)
      .offset(offset)
      .execute();
    return Promise.all(rows.map(({ user_id }) => readAccountView(db, user_id)));
  });
}

async function readAccountView(db: Database, id: string): Promise<AccountView> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const suspension = await db
    .selectFrom('suspensions')
    .select(['reason', 'created_at as time'])
    .where('user_id', '=', id)
    .executeTakeFirst();
  return {
    id,
    label: accountLabel(user),
    joined: user.created_at,
    isOperator: await isOperator(db, id),
    suspension: suspension ?? null,
  };
}
