import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { fieldErrorMessage, type FormError } from '../forms/form-error';
import { PasswordField } from '../forms/password-field';

export function CurrentPasswordField({ formError }: { formError: FormError | undefined }): ReactNode {
  return (
    <PasswordField
      label={t`Current password`}
      name="currentPassword"
      autoComplete="current-password"
      error={fieldErrorMessage('currentPassword', formError)}
    />
  );
}
