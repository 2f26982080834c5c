import { timestamp } from '~/lib/dates/time';
import { readableEmail } from '~/lib/email-address.server';
import { wasMailRefused } from '~/platform/mail/send-mail.server';
import type { Account } from '../account';
import { confirmationTopic } from '../email/email-links.server';
import type { RequestContext } from '../session/request-context.server';
import type { Settings } from './settings';

export async function readSettings({ db, config }: RequestContext, { id }: Account): Promise<Settings> {
  const user = await db
    .selectFrom('users')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .select(['name', 'contact', 'email', 'email_verified', 'credentials.updated_at as passwordSetAt'])
    .where('users.id', '=', id)
    .executeTakeFirstOrThrow();
  const { name, contact, email, passwordSetAt } = user;
  if (!passwordSetAt) return { accountId: id, name, contact, signIn: null };

  const pending = await db
    .selectFrom('email_links')
    .select('email')
    .where('user_id', '=', id)
    .where('email', '!=', email)
    .where('expires_at', '>', timestamp())
    .executeTakeFirst();
  const confirmed = user.email_verified === 1;
  const needsConfirming = Boolean(config.SMTP_URL) && !confirmed;
  return {
    accountId: id,
    name,
    contact,
    signIn: {
      email: readableEmail(email),
      confirmed,
      needsConfirming,
      pendingEmail: pending ? readableEmail(pending.email) : null,
      linkRefused: await wasMailRefused(db, confirmationTopic(id)),
      passwordSetAt,
    },
  };
}
