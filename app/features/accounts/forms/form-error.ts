import type { data } from 'react-router';
import { unexpectedError } from '~/lib/notice';

export type AccountField =
  'email' | 'password' | 'confirmPassword' | 'currentPassword' | 'name' | 'contact' | 'understood';

/** Why an account form was not accepted. Without a field, it is about the form as a whole. */
export interface FormError {
  message: string;
  field?: AccountField;
  retryAfterSeconds?: number;
  /** Answer with 403: the form would be rejected whatever was typed in it. */
  forbidden?: boolean;
}

/** Returns the typed email, so that a page without JavaScript can refill it. Passwords are never returned. */
export type FormErrorData = FormError & { email?: string };

export type FormErrorResponse = ReturnType<typeof data<FormErrorData>>;

export function generalError(message: string): FormError {
  return { message: message || unexpectedError() };
}

export function fieldErrorMessage(field: AccountField, formError: FormError | undefined): string | undefined {
  return formError?.field === field ? formError.message : undefined;
}
