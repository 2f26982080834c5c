import { href } from 'react-router';
import { day, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { findUnexpiredToken, issueToken } from '~/platform/database/link-tokens.server';
import { forgetDelivery } from '~/platform/mail/send-mail.server';

export const emailLinkLifetime = 3 * day;

interface EmailLink {
  accountId: string;
  email: string;
  currentEmail: string;
  isGuest: boolean;
}

/** Returns the path of a link that confirms this email address for the account. */
export async function issueEmailLink(db: Database, accountId: string, email: string): Promise<string> {
  const token = await issueToken(db, 'email_links', {
    user_id: accountId,
    email,
    expires_at: timestamp(emailLinkLifetime),
  });
  return href('/confirm-email/:token', { token });
}

/** The mail topic of an account's latest confirmation link. */
export function confirmationTopic(accountId: string): string {
  return `confirmation:${accountId}`;
}

export async function findEmailLink(db: Database, token: string): Promise<EmailLink | undefined> {
  const link = await findUnexpiredToken(db, 'email_links', token);
  if (!link) return undefined;
  const user = await db
    .selectFrom('users')
    .select(['email', 'is_guest'])
    .where('id', '=', link.user_id)
    .executeTakeFirst();
  return (
    user && {
      accountId: link.user_id,
      email: link.email,
      currentEmail: user.email,
      isGuest: user.is_guest === 1,
    }
  );
}

export async function cancelEmailChange(db: Database, account: { id: string; email: string }): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('email_links')
    .where('user_id', '=', account.id)
    .where('email', '!=', account.email)
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await forgetDelivery(db, confirmationTopic(account.id));
}
