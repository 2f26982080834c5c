import { timestamp } from '~/lib/dates/time';
import { readableEmail } from '~/lib/email-address.server';
import { currentLanguage } from '~/lib/language/current-language';
import type { Database } from '~/platform/database/database.server';
import { includesToken } from '~/platform/database/link-tokens.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { FormError } from '../forms/form-error';
import { keepGuestEmail } from '../guests/guest-email.server';
import { deleteResetLinks } from '../passwords/reset-links.server';
import type { RequestContext } from '../session/request-context.server';
import { accountLanguage } from './account-language.server';
import { confirmationMail, emailChangedMail } from './email-change-mails.server';
import { confirmationTopic, findEmailLink, issueEmailLink } from './email-links.server';
import { rateLimitMail } from './rate-limit-mail.server';

export type EmailLinkState =
  { email: string; changes: boolean; isGuest?: true } | { dead: 'unknown' | 'taken' };

export async function sendConfirmation(
  ctx: RequestContext,
  { id, email }: { id: string; email: string },
): Promise<FormError | null> {
  const formError = await rateLimitMail(ctx, id, email);
  if (formError) return formError;
  await ctx.db.transaction().execute(async (trx) => {
    const link = ctx.baseUrl + (await issueEmailLink(trx, id, email));
    await sendMail(
      trx,
      currentLanguage(),
      () => confirmationMail(ctx.config.SITE_NAME, email, link),
      confirmationTopic(id),
    );
  });
  return null;
}

export async function readEmailLinkState({ db }: RequestContext, token: string): Promise<EmailLinkState> {
  const link = await findEmailLink(db, token);
  if (!link) return { dead: 'unknown' };
  const email = readableEmail(link.email);
  if (link.isGuest) return { email, changes: false, isGuest: true };
  const changes = link.email !== link.currentEmail;
  return changes && (await isEmailTaken(db, link.email)) ? { dead: 'taken' } : { email, changes };
}

/** Does not sign anyone in: the link proves control of the email address, not ownership of the account. */
export function confirmEmail(
  ctx: RequestContext,
  token: string,
): Promise<'confirmed' | 'changed' | 'guest' | null> {
  const { db, config } = ctx;
  return db.transaction().execute(async (trx) => {
    const link = await findEmailLink(trx, token);
    if (!link) return null;
    const { accountId, email, currentEmail, isGuest } = link;
    const changes = !isGuest && email !== currentEmail;
    if (changes && (await isEmailTaken(trx, email))) return null;

    let deletion = trx.deleteFrom('email_links').where('user_id', '=', accountId);
    // A change deletes all the account's links, because one sent to the old email would change it back.
    if (!changes) deletion = deletion.where('email', '=', email);
    const deleted = await deletion.returning('token_hash').execute();
    if (!includesToken('email_links', deleted, token)) return null;
    if (isGuest) {
      await keepGuestEmail({ ...ctx, db: trx }, accountId, email);
      return 'guest';
    }

    await trx
      .updateTable('users')
      .set({ email, email_verified: 1, updated_at: timestamp() })
      .where('id', '=', accountId)
      .execute();
    if (!changes) return 'confirmed';

    await deleteResetLinks(trx, accountId);
    await sendMail(trx, await accountLanguage({ ...ctx, db: trx }, accountId), () =>
      emailChangedMail(config.SITE_NAME, currentEmail, email),
    );
    return 'changed';
  });
}

export async function isEmailTaken(db: Database, email: string): Promise<boolean> {
  return Boolean(await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst());
}
