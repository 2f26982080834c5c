import { t } from '@lingui/core/macro';
import { day } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from '../email/check-email.server';
import { mailSentNotice } from '../email/mail-sent-notice.server';
import { rateLimitMail } from '../email/rate-limit-mail.server';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import type { RequestContext } from '../session/request-context.server';
import { askGuestToConfirm, forgetGuestEmail, sendRecoveryMail } from './guest-email.server';
import type { RecoveryReply } from './recovery';
import { issueRecoveryLink, markRecoveryLinksSaved, readRecovery } from './recovery-links.server';

const newLinks: RateLimit = { name: 'recovery-link', allowed: 10, within: day };

export async function submitRecovery(
  ctx: RequestContext,
  form: FormData,
): Promise<RecoveryReply | FormError> {
  const recovery = await readRecovery(ctx);
  if (!ctx.account || !recovery) {
    return { message: t`You are no longer here as a guest. Please reload the page.` };
  }
  const guestId = ctx.account.id;
  const intent = textOf(form, 'intent');

  if (intent === 'saved') {
    await markRecoveryLinksSaved(ctx.db, guestId);
    return { recovery: { ...recovery, saved: true } };
  }

  if (intent === 'forget-email') {
    await forgetGuestEmail(ctx.db, guestId);
    return { recovery: (await readRecovery(ctx)) ?? recovery };
  }
  if (!recovery.link && intent !== 'confirm') {
    const rateLimited = await recordAttempt(ctx.db, newLinks, guestId);
    if (rateLimited) return rateLimitError(t`You have made many recovery links today.`, rateLimited);
    recovery.link = await issueRecoveryLink(ctx, guestId);
  }
  // `email` is release 0.1.0's form, which sends the link without keeping the address.
  if (intent !== 'email' && intent !== 'confirm') return { recovery };

  const to = normalizeEmail(textOf(form, 'email'));
  const formError = checkEmail(to) ?? (await rateLimitMail(ctx, guestId, to));
  if (formError) return formError;
  if (intent === 'email' && recovery.link) await sendRecoveryMail(ctx, guestId, to, recovery.link);
  else await askGuestToConfirm(ctx, guestId, to);
  return { recovery: { ...recovery, mailRefused: false }, sent: mailSentNotice(ctx, to).description };
}
