import { t } from '@lingui/core/macro';
import { canonicalEmail, isEmailAddress } from '~/lib/email-address.server';
import { cleanLine } from '~/lib/text';
import type { FormError } from '../forms/form-error';

/** Phones add a capital and a space, and Japanese keyboards type full-width letters. */
export function normalizeEmail(typed: string): string {
  return canonicalEmail(cleanLine(typed.normalize('NFKC')));
}

/** Drops a `+tag`, so that addresses that reach one inbox count against one rate limit. */
export function inboxOf(email: string): string {
  return email.replace(/\+.*@/, '@');
}

export function checkEmail(email: string): FormError | null {
  if (!email) return { field: 'email', message: t`Please enter your email address` };
  if (isEmailAddress(email)) return null;
  return { field: 'email', message: t`Please enter an email address such as name@example.com` };
}
