import { t } from '@lingui/core/macro';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Field, type FieldProps } from '~/ui/field';
import { useHydrated } from '~/ui/use-hydrated';

export function PasswordField({
  label,
  hint,
  error,
  ...input
}: FieldProps & ComponentProps<'input'>): ReactNode {
  const [shown, setShown] = useState(false);
  const hydrated = useHydrated();
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className="relative">
          <input
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            required
            className="input pe-20"
            {...control}
            {...input}
          />
          {hydrated && (
            <button
              type="button"
              aria-controls={control.id}
              className="button-quiet absolute inset-y-0.5 end-0.5 rounded-[0.625rem] text-sm"
              onClick={() => {
                setShown(!shown);
              }}
            >
              {shown
                ? t({ message: 'Hide', comment: 'Button that hides a typed password' })
                : t({ message: 'Show', comment: 'Button that shows a typed password' })}
            </button>
          )}
        </div>
      )}
    </Field>
  );
}
