import { useEffect, useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import type { PracticeFormError } from './practice-form-error';

interface Props {
  intent: string;
  problem: PracticeFormError | undefined;
  submitLabel: string;
  busyLabel: string;
  hasFile?: boolean;
  buttonClass?: string;
  children: ReactNode;
}

export function PracticeForm({
  intent,
  problem,
  submitLabel,
  busyLabel,
  hasFile = false,
  buttonClass = 'button justify-self-start',
  children,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const busy = useNavigation().formData?.get('intent') === intent;

  useEffect(() => {
    if (problem) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [problem]);

  return (
    <Form
      ref={form}
      method="post"
      encType={hasFile ? 'multipart/form-data' : 'application/x-www-form-urlencoded'}
      replace
      noValidate
      preventScrollReset={intent !== 'set-up'}
      className="grid grid-cols-1 gap-5"
    >
      <input type="hidden" name="intent" value={intent} />
      {children}
      {problem?.message && (
        <Alert scrollFor={problem} className={busy ? 'invisible' : ''}>
          {problem.message}
        </Alert>
      )}
      <button disabled={busy} className={buttonClass}>
        {busy ? busyLabel : submitLabel}
      </button>
    </Form>
  );
}
