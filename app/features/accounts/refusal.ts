import { data } from 'react-router';
import { unexpectedError } from '~/lib/notice';

export type AccountField = 'email' | 'password' | 'confirmPassword';

/** Why an account form was not accepted. Without a field, it is about the form as a whole. */
export interface Refusal {
  message: string;
  field?: AccountField;
  retryAfterSeconds?: number;
}

/** The email address comes back for a page without scripts to show again. A password never does. */
export type RefusedForm = Refusal & { email?: string };

export type RefusalResponse = ReturnType<typeof data<RefusedForm>>;

/** Without an error status the router reloads the page's data, which fails too and takes the form with it. */
export function failure(message: string): RefusalResponse {
  return data({ message: message || unexpectedError }, 503);
}

export function errorAt(field: AccountField, refusal: Refusal | undefined): string | undefined {
  return refusal?.field === field ? refusal.message : undefined;
}
