import { readableEmail } from '~/lib/email-address.server';
import { nameAsModifier } from '~/lib/site';
import type { Mail } from '~/platform/mail/mail';

export function confirmationMail(siteName: string, to: string, link: string): Mail {
  return {
    to,
    subject: `Confirm your email for ${siteName}`,
    body: [
      'Please confirm that this address is yours.',
      { button: 'Confirm my address', url: link },
      { smallPrint: 'The link works for three days. If you did not ask for this, there is nothing to do.' },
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
    subject: `A request to change your ${nameAsModifier(siteName)} email`,
    body: [
      `Someone who knows your password asked to change your account's email to ${readableEmail(newEmail)}. Nothing changes until that address is confirmed.`,
      'If this was not you, choose a new password, which also cancels the change.',
      { button: 'Choose a new password', url: resetLink },
    ],
  };
}

export function emailChangedMail(siteName: string, to: string, newEmail: string): Mail {
  return {
    to,
    subject: `Your ${nameAsModifier(siteName)} email has changed`,
    body: [
      `Your account now uses ${readableEmail(newEmail)}, and this address no longer signs in.`,
      'If this was not you, please tell the people who run the site.',
    ],
  };
}
