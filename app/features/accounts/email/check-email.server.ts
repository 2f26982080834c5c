import { z } from 'zod';
import { cleanLine } from '~/lib/text';
import type { FormError } from '../forms/form-error';

const emailSchema = z.email().max(254);

/** Phones add a capital and a space, and Japanese keyboards type full-width letters. */
export function normalizeEmail(typed: string): string {
  return cleanLine(typed.normalize('NFKC')).toLowerCase();
}

/** Drops a `+tag`, so that addresses that reach one inbox count against one rate limit. */
export function inboxOf(email: string): string {
  return email.replace(/\+.*@/, '@');
}

export function checkEmail(email: string): FormError | null {
  if (!email) return { field: 'email', message: 'Please enter your email address' };
  if (emailSchema.safeParse(email).success) return null;
  return { field: 'email', message: 'Please enter an email address such as name@example.com' };
}
