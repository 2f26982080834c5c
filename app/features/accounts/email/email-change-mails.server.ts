import { nameAsModifier } from '~/lib/site';
import type { Mail } from '~/platform/mail/mailer.server';

export function confirmationMail(siteName: string, to: string, link: string): Mail {
  return composeMail(siteName, to, `Confirm your email for ${siteName}`, [
    'Open this link to confirm that this address is yours:',
    link,
    'The link works for three days. If you did not ask for this, there is nothing to do.',
  ]);
}

export function emailChangeRequestedMail(
  siteName: string,
  to: string,
  newEmail: string,
  resetLink: string,
): Mail {
  return composeMail(siteName, to, `A request to change your ${nameAsModifier(siteName)} email`, [
    `Someone who knows your password asked to change your account's email to ${newEmail}. Nothing changes until that address is confirmed.`,
    'If this was not you, choose a new password here, which also cancels the change:',
    resetLink,
  ]);
}

export function emailChangedMail(siteName: string, to: string, newEmail: string): Mail {
  return composeMail(siteName, to, `Your ${nameAsModifier(siteName)} email has changed`, [
    `Your account now uses ${newEmail}, and this address no longer signs in.`,
    'If this was not you, please tell the people who run the site.',
  ]);
}

function composeMail(siteName: string, to: string, subject: string, paragraphs: string[]): Mail {
  return { to, subject, text: ['Hello,', ...paragraphs, siteName].join('\n\n') };
}
