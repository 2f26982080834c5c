import { useEffect, useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import { showNotice } from '~/ui/toast';
import type { Refusal } from './refusal';

interface Props {
  refusal: Refusal | undefined;
  submitLabel: string;
  busyLabel: string;
  /** Tells apart the forms on one page. */
  intent?: string;
  buttonClass?: string;
  children?: ReactNode;
}

export function AccountForm({
  refusal,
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
    if (!refusal) return;
    showNotice({ id: 'account-form', title: 'Error', description: refusal.message, tone: 'error' });
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refusal]);

  return (
    // `noValidate`, because the browser's own validation would run first and show its errors in bubbles that
    // vanish.
    <Form ref={form} method="post" noValidate className="grid gap-5">
      <input type="hidden" name="form" value={submitLabel} />
      {intent && <input type="hidden" name="intent" value={intent} />}
      {children}
      {refusal && !refusal.field && <Alert>{refusal.message}</Alert>}
      <button type="submit" disabled={busy} className={buttonClass}>
        {busy ? busyLabel : submitLabel}
      </button>
    </Form>
  );
}
