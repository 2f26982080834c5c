import type { data } from 'react-router';
import { unexpectedError } from '~/lib/notice';

export type AccountField =
  'email' | 'password' | 'confirmPassword' | 'currentPassword' | 'name' | 'contact' | 'understood';

/** Why an account form was not accepted. Without a field, it is about the form as a whole. */
export interface Refusal {
  message: string;
  field?: AccountField;
  retryAfterSeconds?: number;
  /** Nothing that could be typed would be accepted. */
  forbidden?: boolean;
}

/** The email address comes back for a page without scripts to show again. A password never does. */
export type RefusedForm = Refusal & { email?: string };

export type RefusalResponse = ReturnType<typeof data<RefusedForm>>;

export function failure(message: string): Refusal {
  return { message: message || unexpectedError };
}

export function errorAt(field: AccountField, refusal: Refusal | undefined): string | undefined {
  return refusal?.field === field ? refusal.message : undefined;
}
