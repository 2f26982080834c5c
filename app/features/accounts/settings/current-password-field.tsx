import type { ReactNode } from 'react';
import { PasswordField } from '../password-field';
import { errorAt, type Refusal } from '../refusal';

export function CurrentPasswordField({ refusal }: { refusal: Refusal | undefined }): ReactNode {
  return (
    <PasswordField
      label="Current password"
      name="currentPassword"
      autoComplete="current-password"
      error={errorAt('currentPassword', refusal)}
    />
  );
}
