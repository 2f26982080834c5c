import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { fieldErrorMessage, type FormErrorData } from './form-error';

export function EmailField({ formError }: { formError: FormErrorData | undefined }): ReactNode {
  return (
    <TextField
      label="Email"
      name="email"
      type="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      defaultValue={formError?.email}
      error={fieldErrorMessage('email', formError)}
    />
  );
}
