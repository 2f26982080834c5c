import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import type { FormError } from './form-error';

interface Props {
  formError: FormError | undefined;
  submitLabel: string;
  busyLabel: string;
  /** Tells apart the forms on one page. */
  intent?: string;
  buttonClass?: string;
  children?: ReactNode;
}

export function AccountForm({
  formError,
  submitLabel,
  busyLabel,
  intent,
  buttonClass = 'button w-full',
  children,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { formData } = useNavigation();
  const busy = formData?.get('form') === submitLabel;

  useEffect(() => {
    if (!formError?.field) return;

    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [formError]);

  return (
    // `noValidate`, because the browser's own validation would run first and show its errors in bubbles that
    // vanish.
    <Form ref={form} method="post" replace noValidate className="grid gap-5">
      <input type="hidden" name="form" value={submitLabel} />
      {intent && <input type="hidden" name="intent" value={intent} />}
      {children}
      {formError && !formError.field && (
        // It is hidden during a new attempt, so that the same error is seen and spoken again.
        <Alert title={t`Error`} scrollFor={formError} className={busy ? 'invisible' : ''}>
          {formError.message}
        </Alert>
      )}
      <button type="submit" disabled={busy} className={buttonClass}>
        {busy ? busyLabel : submitLabel}
      </button>
    </Form>
  );
}
