import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { KeptEmailField } from '~/ui/kept-email-field';
import { fieldErrorMessage, type FormErrorData } from './form-error';

export function EmailField({ formError }: { formError: FormErrorData | undefined }): ReactNode {
  return (
    <KeptEmailField
      keptAs="sign-in"
      label={t`Email`}
      autoComplete="username"
      required
      sent={formError?.email}
      error={fieldErrorMessage('email', formError)}
    />
  );
}
