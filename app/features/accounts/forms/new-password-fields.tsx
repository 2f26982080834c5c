import { useState, type ReactNode } from 'react';
import { countCharacters } from '~/lib/text';
import { isWeakPassword, maxPasswordLength, minPasswordLength } from '../passwords/password';
import { fieldErrorMessage, type FormError } from './form-error';
import { PasswordField } from './password-field';

export function NewPasswordFields({
  formError,
  label = 'Password',
}: {
  formError: FormError | undefined;
  label?: string;
}): ReactNode {
  const [weak, setWeak] = useState(false);
  const hint = weak
    ? 'This will work, but it may be easy to guess. A few words together are safer.'
    : `Use ${minPasswordLength} to ${maxPasswordLength} characters.`;
  return (
    <>
      <PasswordField
        label={label}
        name="password"
        autoComplete="new-password"
        hint={
          <span aria-live="polite">
            <span key={hint}>{hint}</span>
          </span>
        }
        error={fieldErrorMessage('password', formError)}
        onChange={({ target: { value } }) => {
          const length = countCharacters(value);
          setWeak(length >= minPasswordLength && length <= maxPasswordLength && isWeakPassword(value));
        }}
      />
      <PasswordField
        label="Confirm Password"
        name="confirmPassword"
        autoComplete="new-password"
        error={fieldErrorMessage('confirmPassword', formError)}
      />
    </>
  );
}
