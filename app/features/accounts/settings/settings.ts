import type { FormError } from '../forms/form-error';

export interface Settings {
  accountId: string;
  name: string;
  contact: string;
  /** Null for a guest. */
  signIn: SignInDetails | null;
}

export interface SignInDetails {
  email: string;
  /** Always false when the site has no mail server to send a confirmation with. */
  needsConfirming: boolean;
  confirmed: boolean;
  pendingEmail: string | null;
  /** The latest confirmation link could not be delivered. */
  linkRefused: boolean;
  passwordSetAt: string;
}

/** Returns what was typed, so that a page without JavaScript can refill it. Passwords are never returned. */
export interface SettingsFormError extends FormError {
  intent: string;
  typed?: { name: string; contact: string; email: string };
}

export const maxNameLength = 80;
export const maxContactLength = 200;

export function errorForIntent(
  intent: string,
  formError: SettingsFormError | undefined,
): SettingsFormError | undefined {
  return formError?.intent === intent ? formError : undefined;
}

export function keptProfileName(accountId: string): string {
  return `profile.${accountId}`;
}
