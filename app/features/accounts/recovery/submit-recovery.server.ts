import { textOf } from '~/lib/form';
import { day } from '~/lib/time';
import type { Mail } from '~/platform/mail/mailer.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import { attempt, type RateLimit } from '~/platform/rate-limit.server';
import { capMail } from '../cap-mail.server';
import { checkEmail, normalizeEmail } from '../email.server';
import { mailSent } from '../mail-sent.server';
import type { Refusal } from '../refusal';
import { slowedDown } from '../refuse.server';
import type { Visit } from '../visit.server';
import type { RecoveryReply } from './recovery';
import { issueRecoveryLink, markSaved, recoveryFor } from './recovery-links.server';

const newLinks: RateLimit = { name: 'recovery-link', allowed: 10, within: day };

export async function submitRecovery(visit: Visit, form: FormData): Promise<RecoveryReply | Refusal> {
  const recovery = await recoveryFor(visit);
  if (!visit.account || !recovery) {
    return { message: 'You are no longer here as a guest. Please reload this page.' };
  }
  const guestId = visit.account.id;
  const intent = textOf(form, 'intent');

  if (intent === 'saved') {
    await markSaved(visit.db, guestId);
    return { recovery: { ...recovery, saved: true } };
  }

  if (!recovery.link) {
    const rateLimited = await attempt(visit.db, newLinks, guestId);
    if (rateLimited) return slowedDown('You have made many recovery links today.', rateLimited);
    recovery.link = await issueRecoveryLink(visit, guestId);
  }
  if (intent !== 'email') return { recovery };

  const to = normalizeEmail(textOf(form, 'email'));
  const formError = checkEmail(to) ?? (await capMail(visit, guestId, to));
  if (formError) return formError;
  await sendMail(visit.db, recoveryMail(visit.config.SITE_NAME, to, recovery.link));
  return { recovery, sent: mailSent(visit, to).description };
}

/** Contains no text written by the sender, so it cannot be used for spam. */
function recoveryMail(siteName: string, to: string, link: string): Mail {
  return {
    to,
    subject: `Your ${siteName} recovery link`,
    text: [
      'Hello,',
      `This link is your way back to the memorials that you made on ${siteName} without an account:`,
      link,
      'Please keep this email, and do not forward it. Anyone who has the link can change or delete your memorials. It works until you sign up or log in.',
      'If you did not ask for this, you can delete it. We have not added your address to any list.',
      siteName,
    ].join('\n\n'),
  };
}
