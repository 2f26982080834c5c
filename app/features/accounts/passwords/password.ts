import { plural, t } from '@lingui/core/macro';
import { countCharacters } from '~/lib/text';
import type { FormError } from '../forms/form-error';

export const minPasswordLength = 6;
export const maxPasswordLength = 128;
/** One character can be any number of code units. This limit fits 128 of the longest emoji. */
export const maxPasswordCodeUnits = 4096;

export interface NewPassword {
  password: string;
  confirmPassword: string;
}

export function missingPassword(): FormError {
  return { field: 'password', message: t`Please enter your password` };
}

export function checkNewPassword({ password, confirmPassword }: NewPassword): FormError | null {
  if (!password) return missingPassword();
  const length = password.length > maxPasswordCodeUnits ? Infinity : countCharacters(password);
  if (length < minPasswordLength) {
    return {
      field: 'password',
      message: plural(minPasswordLength, { other: 'Password must be at least # characters' }),
    };
  }
  if (length > maxPasswordLength) {
    return {
      field: 'password',
      message: plural(maxPasswordLength, { other: 'Password must be at most # characters' }),
    };
  }
  return password === confirmPassword
    ? null
    : { field: 'confirmPassword', message: t`Passwords don't match` };
}

/** Used only to show a hint: a weak password is still accepted. */
export function isWeakPassword(password: string): boolean {
  const rest = password.replace(/passw[o0]rd|qwerty(uiop)?|letmein|iloveyou|welcome|123456\d*|abcdef/gi, '.');
  return countCharacters(rest) < 10 || new Set(rest).size < 5 || /^\d{1,15}$/.test(rest);
}
