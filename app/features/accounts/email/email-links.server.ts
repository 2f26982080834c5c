import { href } from 'react-router';
import { day, timestamp } from '~/lib/dates/time';
import { newToken, sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';

interface EmailLink {
  accountId: string;
  email: string;
  currentEmail: string;
}

/** Returns the path of a link that confirms this email address for the account. */
export async function issueEmailLink(db: Database, accountId: string, email: string): Promise<string> {
  const token = newToken();
  await db
    .insertInto('email_links')
    .values({ token_hash: sha256(token), user_id: accountId, email, expires_at: timestamp(3 * day) })
    .execute();
  return href('/confirm-email/:token', { token });
}

/** Does not use up the link, because mail scanners open links before the recipient does. */
export function findEmailLink(db: Database, token: string): Promise<EmailLink | undefined> {
  return db
    .selectFrom('email_links')
    .innerJoin('users', 'users.id', 'email_links.user_id')
    .select(['users.id as accountId', 'email_links.email', 'users.email as currentEmail'])
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', timestamp())
    .executeTakeFirst();
}

export async function cancelEmailChange(db: Database, account: { id: string; email: string }): Promise<void> {
  await db
    .deleteFrom('email_links')
    .where('user_id', '=', account.id)
    .where('email', '!=', account.email)
    .execute();
}
