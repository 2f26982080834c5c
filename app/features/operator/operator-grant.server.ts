import { data } from 'react-router';
import type { Visit } from '~/features/accounts/visit.server';
import type { Database } from '~/platform/database/database.server';

/** Proof that this viewer is an operator. Only this module can make one, and every operation takes one. */
class OperatorGrant {
  /** Never set. It keeps any other object with an email from passing for a grant. */
  declare private readonly proof: never;

  constructor(readonly email: string) {}
}

export type { OperatorGrant };

/** For everyone else the console does not exist. */
export async function requireOperator({ db, account }: Visit): Promise<OperatorGrant> {
  if (account && (await isOperator(db, account.id))) return new OperatorGrant(account.email);
  throw data(null, 404);
}

export async function isOperator(db: Database, accountId: string): Promise<boolean> {
  const row = await db
    .selectFrom('operators')
    .select('user_id')
    .where('user_id', '=', accountId)
    .executeTakeFirst();
  return row !== undefined;
}
