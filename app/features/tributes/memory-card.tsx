import clsx from 'clsx';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { unexpectedError } from '~/lib/notice';
import { ConfirmButton } from '~/ui/confirm-button';
import { FieldError } from '~/ui/field';
import { LocalDate } from '~/ui/local-date';
import type { Memory } from './memory';
import type { SendTribute } from './tribute-reply';

interface Props {
  memory: Memory;
  moderates: boolean;
  send: SendTribute;
}

export function MemoryCard({ memory, moderates, send }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const { id, name, text, status } = memory;

  async function decide(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const intent = (event.nativeEvent.submitter as HTMLButtonElement).value;
    const { failure } = await send({ intent, memory: id });
    setProblem(failure && (failure.message || unexpectedError));
    document
      .getElementById(intent === 'delete' && !failure ? 'wall-title' : `memory-${id}`)
      ?.focus({ preventScroll: true });
  }

  return (
    <article
      id={`memory-${id}`}
      tabIndex={-1}
      className={clsx('card p-5 sm:px-7', status !== 'approved' && 'border-dashed border-field')}
    >
      {status !== 'approved' && (
        <p key={status} className="badge mb-3">
          {status === 'waiting' ? 'Waiting for approval' : 'Hidden from visitors'}
        </p>
      )}
      <p dir="auto" className="written font-serif">
        {text}
      </p>
      <p className="mt-3 flex flex-wrap items-baseline gap-x-3">
        <bdi className="written font-semibold">{name}</bdi>
        <LocalDate time={memory.createdAt} className="text-sm text-soft" />
      </p>
      {moderates && (
        <form
          method="post"
          onSubmit={(event) => void decide(event)}
          className="mt-3 -mb-2 flex flex-wrap gap-1 border-t border-line pt-2"
        >
          <input type="hidden" name="memory" value={id} />
          {status !== 'approved' && (
            <button
              name="intent"
              value="approve"
              className={status === 'waiting' ? 'button mr-2 min-h-11' : 'button-quiet'}
            >
              <span key={status}>{status === 'waiting' ? 'Approve' : 'Show again'}</span>
            </button>
          )}
          {status !== 'hidden' && (
            <button name="intent" value="hide" className="button-quiet">
              Hide
            </button>
          )}
          <ConfirmButton
            name="intent"
            value="delete"
            className="button-quiet"
            question="Delete this memory?"
            detail={`What ${name} wrote will be gone for good.`}
            confirmLabel="Delete memory"
          >
            Delete
          </ConfirmButton>
        </form>
      )}
      {problem && <FieldError>{problem}</FieldError>}
    </article>
  );
}
