import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { countCharacters } from '~/lib/text';
import { isWeakPassword, maxPasswordLength, minPasswordLength } from '../passwords/password';
import { fieldErrorMessage, type FormError } from './form-error';
import { PasswordField } from './password-field';

export function NewPasswordFields({
  formError,
  label = t`Password`,
}: {
  formError: FormError | undefined;
  label?: string;
}): ReactNode {
  const [weak, setWeak] = useState(false);
  const hint = weak
    ? t`This will work, but it may be easy to guess. A few words together are safer.`
    : plural(maxPasswordLength, { other: `Use ${minPasswordLength} to # characters.` });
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
        label={t`Confirm Password`}
        name="confirmPassword"
        autoComplete="new-password"
        error={fieldErrorMessage('confirmPassword', formError)}
      />
    </>
  );
}
