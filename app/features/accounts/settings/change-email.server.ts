import { t } from '@lingui/core/macro';
import { currentLanguage } from '~/lib/language/current-language';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Account } from '../account';
import { accountLanguage } from '../email/account-language.server';
import { checkEmail } from '../email/check-email.server';
import { isEmailTaken } from '../email/confirm-email.server';
import { confirmationMail, emailChangeRequestedMail } from '../email/email-change-mails.server';
import { cancelEmailChange, issueEmailLink, confirmationTopic } from '../email/email-links.server';
import { rateLimitMail } from '../email/rate-limit-mail.server';
import type { FormError } from '../forms/form-error';
import type { RequestContext } from '../session/request-context.server';
import { checkCurrentPassword } from './check-password.server';

/** Nothing changes until the new email is confirmed. Asking again replaces the earlier request. */
export async function requestEmailChange(
  ctx: RequestContext,
  account: Account,
  { email, currentPassword }: { email: string; currentPassword: string },
): Promise<FormError | null> {
  if (email === account.email) return { field: 'email', message: t`That is already your email address` };
  const invalid = checkEmail(email) ?? (await checkCurrentPassword(ctx, account, currentPassword));
  if (invalid) return invalid;
  if (await isEmailTaken(ctx.db, email)) {
    return { field: 'email', message: t`Another account already uses this email address` };
  }
  const limitError = await rateLimitMail(ctx, account.id, email);
  if (limitError) return limitError;

  await ctx.db.transaction().execute(async (trx) => {
    await cancelEmailChange(trx, account);
    const link = ctx.baseUrl + (await issueEmailLink(trx, account.id, email));
    await sendMail(
      trx,
      currentLanguage(),
      () => confirmationMail(ctx.config.SITE_NAME, email, link),
      confirmationTopic(account.id),
    );
    await sendMail(trx, await accountLanguage({ ...ctx, db: trx }, account.id), () =>
      emailChangeRequestedMail(ctx.config.SITE_NAME, account.email, email, `${ctx.baseUrl}/reset-password`),
    );
  });
  return null;
}
