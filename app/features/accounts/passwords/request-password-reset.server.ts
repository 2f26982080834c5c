import { t } from '@lingui/core/macro';
import { hour } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import { nameAsModifier } from '~/lib/site';
import type { Mail } from '~/platform/mail/mail';
import { sendMail } from '~/platform/mail/send-mail.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from '../email/check-email.server';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import { mailGuestsTheirWayBack } from '../guests/guest-email.server';
import type { RequestContext } from '../session/request-context.server';
import { sendSuspensionMail } from '../suspension/suspension-mail.server';
import { issueResetLink } from './reset-links.server';

const resetRequests: RateLimit = { name: 'reset-password', allowed: 60, within: hour };

/** Gives the same result whether or not an account or a guest has this email. */
export async function requestPasswordReset(
  ctx: RequestContext,
  typedEmail: string,
): Promise<FormError | null> {
  const email = normalizeEmail(typedEmail);
  const formError = checkEmail(email);
  if (formError) return formError;

  const rateLimited = await recordAttempt(ctx.db, resetRequests, ctx.clientIp);
  if (rateLimited)
    return rateLimitError(t`Many reset links have just been requested from your network.`, rateLimited);

  await ctx.db.transaction().execute(async (trx) => {
    await mailGuestsTheirWayBack({ ...ctx, db: trx }, email);
    const user = await trx.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
    if (user && (await sendSuspensionMail({ ...ctx, db: trx }, { id: user.id, email }))) return;
    const token = user && (await issueResetLink(trx, user.id));
    if (token)
      await sendMail(trx, currentLanguage(), () =>
        resetMail(ctx.config.SITE_NAME, email, `${ctx.baseUrl}/update-password?token=${token}`),
      );
  });
  return null;
}

function resetMail(siteName: string, to: string, link: string): Mail {
  return {
    to,
    subject: t`Reset your ${{ siteName: nameAsModifier(siteName) }} password`,
    body: [
      t`This link works for one hour. Your pages stay just as you left them.`,
      { button: t`Choose a new password`, url: link },
      { smallPrint: t`If you did not ask for this, there is nothing to do. Your password has not changed.` },
    ],
  };
}
