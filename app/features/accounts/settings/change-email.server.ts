import { sendMail } from '~/platform/mail/send-mail.server';
import type { Account } from '../account';
import { capMail } from '../cap-mail.server';
import { isEmailTaken } from '../confirm-email.server';
import { cancelEmailChange, issueEmailLink } from '../email-links.server';
import { confirmationMail, emailChangingMail } from '../email-mails.server';
import { checkEmail } from '../email.server';
import type { Refusal } from '../refusal';
import type { Visit } from '../visit.server';
import { checkCurrentPassword } from './check-password.server';

/** Nothing changes until the new email is confirmed. Asking again replaces the earlier request. */
export async function requestEmailChange(
  visit: Visit,
  account: Account,
  { email, currentPassword }: { email: string; currentPassword: string },
): Promise<Refusal | null> {
  if (email === account.email) return { field: 'email', message: 'That is already your email address' };
  const invalid = checkEmail(email) ?? (await checkCurrentPassword(visit, account, currentPassword));
  if (invalid) return invalid;
  if (await isEmailTaken(visit.db, email)) {
    return { field: 'email', message: 'Another account already uses this email address' };
  }
  const limitError = await capMail(visit, account.id, email);
  if (limitError) return limitError;

  await visit.db.transaction().execute(async (trx) => {
    await cancelEmailChange(trx, account);
    await sendMail(
      trx,
      confirmationMail(
        visit.config.SITE_NAME,
        email,
        visit.baseUrl + (await issueEmailLink(trx, account.id, email)),
      ),
    );
    await sendMail(
      trx,
      emailChangingMail(visit.config.SITE_NAME, account.email, email, `${visit.baseUrl}/reset-password`),
    );
  });
  return null;
}
