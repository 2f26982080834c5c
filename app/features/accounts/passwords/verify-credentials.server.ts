import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Database } from '~/platform/database/database.server';
import { maxPasswordCodeUnits } from './password';

/**
 * The id of the account with this email and password. Better Auth's own sign-in is not used, because it refuses
 * valid addresses such as `tom&sue@example.com`.
 */
export async function verifyCredentials(
  db: Database,
  email: string,
  password: string,
): Promise<string | null> {
  if (password.length > maxPasswordCodeUnits) return null;
  const stored = await db
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select(['users.id', 'credentials.password as hash'])
    .where('users.email', '=', email)
    .executeTakeFirst();
  if (stored?.hash) return (await verifyPassword({ hash: stored.hash, password })) ? stored.id : null;

  // Takes as long as a wrong password, so that timing does not tell who has an account.
  await hashPassword(password);
  return null;
}
