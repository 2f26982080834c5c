import { t } from '@lingui/core/macro';
import { textOf } from '~/lib/form';
import type { Notice } from '~/lib/notice';
import type { Account } from '../account';
import { normalizeEmail } from '../email/check-email.server';
import { sendConfirmation } from '../email/confirm-email.server';
import { cancelEmailChange } from '../email/email-links.server';
import { mailSentNotice } from '../email/mail-sent-notice.server';
import type { FormError } from '../forms/form-error';
import { passwordUpdated } from '../notices';
import type { RequestContext } from '../session/request-context.server';
import { endAllSessions, endSession } from '../session/session.server';
import { requestEmailChange } from './change-email.server';
import { changePassword } from './change-password.server';
import { saveProfile } from './save-profile.server';

/** Returns a notice on success, or a form error. */
export async function submitSettings(
  ctx: RequestContext,
  account: Account,
  form: FormData,
): Promise<Notice | FormError> {
  const intent = textOf(form, 'intent');
  if (intent === 'profile') {
    const typed = { name: textOf(form, 'name'), contact: textOf(form, 'contact') };
    return (await saveProfile(ctx, account, typed)) ?? { title: t`Your details are saved` };
  }
  if (account.isGuest) return { message: t`Please create an account first.` };

  const currentPassword = textOf(form, 'currentPassword');
  switch (intent) {
    case 'confirm-email':
      if (account.emailConfirmed) return { title: t`Your email is already confirmed` };
      return (await sendConfirmation(ctx, account)) ?? mailSentNotice(ctx, account.email);
    case 'change-email': {
      const email = normalizeEmail(textOf(form, 'email'));
      return (
        (await requestEmailChange(ctx, account, { email, currentPassword })) ?? mailSentNotice(ctx, email)
      );
    }
    case 'keep-email':
      await cancelEmailChange(ctx.db, account);
      return { title: t`Your email stays as it is` };
    case 'change-password': {
      const typed = { password: textOf(form, 'password'), confirmPassword: textOf(form, 'confirmPassword') };
      return (await changePassword(ctx, account, { ...typed, currentPassword })) ?? passwordUpdated();
    }
    case 'sign-out-everywhere':
      await endAllSessions(ctx.db, account.id);
      await endSession(ctx);
      return { title: t`Signed out everywhere`, description: t`Every device will need your password again.` };
    default:
      return { message: t`We could not tell what this form was for. Please reload the page.` };
  }
}
