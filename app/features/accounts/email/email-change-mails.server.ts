import { t } from '@lingui/core/macro';
import { readableEmail } from '~/lib/email-address.server';
import { nameAsModifier } from '~/lib/site';
import type { Mail } from '~/platform/mail/mail';

export function confirmationMail(siteName: string, to: string, link: string): Mail {
  return {
    to,
    subject: t`Confirm your email for ${siteName}`,
    body: [
      t`Please confirm that this address is yours.`,
      { button: t`Confirm my address`, url: link },
      { smallPrint: t`The link works for three days. If you did not ask for this, there is nothing to do.` },
    ],
  };
}

export function emailChangeRequestedMail(
  siteName: string,
  to: string,
  newEmail: string,
  resetLink: string,
): Mail {
  return {
    to,
    subject: t`A request to change your ${{ siteName: nameAsModifier(siteName) }} email`,
    body: [
      t`Someone who knows your password asked to change your account's email to ${{ email: readableEmail(newEmail) }}. Nothing changes until that address is confirmed.`,
      t`If this was not you, choose a new password, which also cancels the change.`,
      { button: t`Choose a new password`, url: resetLink },
    ],
  };
}

export function emailChangedMail(siteName: string, to: string, newEmail: string): Mail {
  return {
    to,
    subject: t`Your ${{ siteName: nameAsModifier(siteName) }} email has changed`,
    body: [
      t`Your account now uses ${{ email: readableEmail(newEmail) }}, and this address no longer signs in.`,
      t`If this was not you, please tell the people who run the site.`,
    ],
  };
}
