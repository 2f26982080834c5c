import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { errorAt, type RefusedForm } from './refusal';

export function EmailField({ refusal }: { refusal: RefusedForm | undefined }): ReactNode {
  return (
    <TextField
      label="Email"
      name="email"
      type="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      defaultValue={refusal?.email}
      error={errorAt('email', refusal)}
    />
  );
}
