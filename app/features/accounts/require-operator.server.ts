import { data } from 'react-router';
import type { RequestContext } from './session/request-context.server';
import type { Database } from '~/platform/database/database.server';

/** Proof that this viewer is an operator. Only this module can make one, and every operation takes one. */
class OperatorGrant {
  /** A type brand, never set. It stops any other object with an `email` from type-checking as a grant. */
  declare private readonly proof: never;

  constructor(readonly email: string) {}
}

export type { OperatorGrant };

/** Throws a 404 for anyone but an operator, so that the console's existence is not revealed. */
export async function requireOperator({ db, account }: RequestContext): Promise<OperatorGrant> {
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
