import type { ReactNode } from 'react';
import { PasswordField } from '../password-field';
import { fieldErrorMessage, type FormError } from '../refusal';

export function CurrentPasswordField({ formError }: { formError: FormError | undefined }): ReactNode {
  return (
    <PasswordField
      label="Current password"
      name="currentPassword"
      autoComplete="current-password"
      error={fieldErrorMessage('currentPassword', formError)}
    />
  );
}
