import { useState, type ReactNode } from 'react';
import { Form, useActionData, useNavigation } from 'react-router';
import { FieldError, TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import { maxReasonLength, type ConsoleFormError } from './action-outcome';
import { keptReasonName } from './console-client-action';

interface Action {
  intent: string;
  subject: string;
}

export function ActionButton({ children, ...action }: Action & { children: string }): ReactNode {
  const problem = useProblem(action);
  const busy = useNavigation().state !== 'idle';
  return (
    <ActionForm {...action}>
      <button className="button-outline" disabled={busy}>
        {children}
      </button>
      {problem && <FieldError>{problem.message}</FieldError>}
    </ActionForm>
  );
}

/** Starts collapsed, so that one accidental tap cannot trigger a serious action. */
export function ReasonForm({
  opener,
  hint,
  submitLabel,
  ...action
}: Action & { opener: string; hint: string; submitLabel: string }): ReactNode {
  const problem = useProblem(action);
  const { fields, change, restored, attach } = useKeptFields(
    keptReasonName(action),
    { reason: '' },
    { sent: { reason: problem?.reason ?? '' }, keepFor: 'tab' },
  );
  const [startsOpen] = useState(problem !== undefined);
  const busy = useNavigation().state !== 'idle';
  return (
    <details open={startsOpen || restored} className="open:w-full">
      <summary className="button-outline text-danger">{opener}</summary>
      <ActionForm {...action} className="mt-4 grid max-w-2xl grid-cols-1 gap-3">
        <TextArea
          ref={attach}
          label="Reason"
          name="reason"
          rows={2}
          hint={hint}
          limit={maxReasonLength}
          error={problem?.message}
          value={fields.reason}
          onChange={(event) => {
            change({ reason: event.target.value });
          }}
        />
        <button className="button sm:justify-self-start" disabled={busy}>
          {submitLabel}
        </button>
      </ActionForm>
    </details>
  );
}

export function FindForm({
  label,
  typed,
  error,
}: {
  label: string;
  typed: string;
  error: string | undefined;
}): ReactNode {
  return (
    <Form role="search" className="mb-7 grid max-w-2xl grid-cols-[1fr_auto] items-start gap-3">
      <TextField
        key={typed}
        label={label}
        name="find"
        defaultValue={typed}
        error={error}
        autoCapitalize="none"
        spellCheck={false}
      />
      <div className="mt-[2.175rem]">
        <button className="button">Find</button>
      </div>
    </Form>
  );
}

function ActionForm({
  intent,
  subject,
  className,
  children,
}: Action & { className?: string; children: ReactNode }): ReactNode {
  return (
    <Form method="post" preventScrollReset className={className}>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="subject" value={subject} />
      {children}
    </Form>
  );
}

function useProblem({ intent, subject }: Action): ConsoleFormError | undefined {
  const problem = useActionData<ConsoleFormError>();
  return problem?.intent === intent && problem.subject === subject ? problem : undefined;
}
