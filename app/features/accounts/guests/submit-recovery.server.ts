import { day } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { nameAsModifier } from '~/lib/site';
import type { Mail } from '~/platform/mail/mailer.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { checkEmail, normalizeEmail } from '../email/check-email.server';
import { mailSentNotice } from '../email/mail-sent-notice.server';
import { rateLimitMail } from '../email/rate-limit-mail.server';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import type { RequestContext } from '../session/request-context.server';
import type { RecoveryReply } from './recovery';
import {
  issueRecoveryLink,
  markRecoveryLinksSaved,
  readRecovery,
  recoveryTopic,
} from './recovery-links.server';

const newLinks: RateLimit = { name: 'recovery-link', allowed: 10, within: day };

export async function submitRecovery(
  ctx: RequestContext,
  form: FormData,
): Promise<RecoveryReply | FormError> {
  const recovery = await readRecovery(ctx);
  if (!ctx.account || !recovery) {
    return { message: 'You are no longer here as a guest. Please reload this page.' };
  }
  const guestId = ctx.account.id;
  const intent = textOf(form, 'intent');

  if (intent === 'saved') {
    await markRecoveryLinksSaved(ctx.db, guestId);
    return { recovery: { ...recovery, saved: true } };
  }

  if (!recovery.link) {
    const rateLimited = await recordAttempt(ctx.db, newLinks, guestId);
    if (rateLimited) return rateLimitError('You have made many recovery links today.', rateLimited);
    recovery.link = await issueRecoveryLink(ctx, guestId);
  }
  if (intent !== 'email') return { recovery };

  const to = normalizeEmail(textOf(form, 'email'));
  const formError = checkEmail(to) ?? (await rateLimitMail(ctx, guestId, to));
  if (formError) return formError;
  await sendMail(ctx.db, recoveryMail(ctx.config.SITE_NAME, to, recovery.link), recoveryTopic(guestId));
  return { recovery: { ...recovery, mailRefused: false }, sent: mailSentNotice(ctx, to).description };
}

/** Contains no text written by the sender, so it cannot be used for spam. */
function recoveryMail(siteName: string, to: string, link: string): Mail {
  return {
    to,
    subject: `Your ${nameAsModifier(siteName)} recovery link`,
    text: [
      'Hello,',
      `This link is your way back to the memorials that you made on ${siteName} without an account:`,
      link,
      'Please keep this email, and do not forward it. Anyone who has the link can change or delete your memorials. It works until you sign up or sign in.',
      'If you did not ask for this, you can delete it. We have not added your address to any list.',
      siteName,
    ].join('\n\n'),
  };
}
