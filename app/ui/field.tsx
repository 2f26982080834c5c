import { useId, type ComponentProps, type ReactNode } from 'react';
import { Icon } from './icon';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string | undefined;
}

export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** A label, a control, and beneath it a hint and an error that screen readers read with the control. */
export function Field({
  label,
  hint,
  error,
  id: given,
  children,
}: FieldProps & { id?: string | undefined; children: (control: ControlProps) => ReactNode }): ReactNode {
  const generated = useId();
  const id = given ?? generated;
  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block font-semibold">
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': Boolean(error) })}
      <div id={`${id}-notes`} className="text-sm">
        {error && <FieldError>{error}</FieldError>}
        {hint && <div className="mt-1.5 text-soft">{hint}</div>}
      </div>
    </div>
  );
}

export function FieldError({ children }: { children: string }): ReactNode {
  return (
    <p role="alert" className="mt-1.5 flex gap-1.5 text-sm font-semibold text-danger">
      <Icon name="alert" className="mt-0.5 size-5" />
      <span key={children} className="written">
        {children}
      </span>
    </p>
  );
}

export function TextField({ label, hint, error, ...input }: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input type="text" className="input" {...control} {...input} />}
    </Field>
  );
}
