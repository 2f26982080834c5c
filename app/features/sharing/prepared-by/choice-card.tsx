import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import type { PreparedByReply, PreparedByView } from './prepared-by';

export interface ChoiceProps {
  view: PreparedByView;
  reply: PreparedByReply | undefined;
}

interface Props extends ChoiceProps {
  choice: PreparedByReply['choice'];
  title: string;
  /** How the choice stands now. */
  status: string;
  /** The label of each button that is offered. */
  buttons: { on?: string | undefined; off?: string | undefined };
  children?: ReactNode;
}

export function ChoiceCard({ view, reply, choice, title, status, buttons, children }: Props): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const { on, off } = buttons;
  return (
    <section id={choice} className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-8">
      <h2 className="text-2xl">{title}</h2>
      {children}
      <Form method="post" replace preventScrollReset className="grid gap-3 border-t border-line pt-4">
        <input type="hidden" name="choice" value={choice} />
        <input type="hidden" name="practiceName" value={view.practice?.name ?? ''} />
        <input type="hidden" name="privacy" value={view.privacy} />
        <p role="status" className="font-semibold wrap-anywhere">
          <span key={status}>{status}</span>
        </p>
        <div className="flex flex-wrap gap-3">
          {/* The first button stays the same element when it is turned, so that it keeps the focus. */}
          {(off ?? on) && (
            <button name="turn" value={off ? 'off' : 'on'} aria-disabled={busy} className="button-outline">
              <span key={off ?? on}>{off ?? on}</span>
            </button>
          )}
          {off && on && (
            <button name="turn" value="on" aria-disabled={busy} className="button-outline">
              {on}
            </button>
          )}
        </div>
        {reply?.choice === choice && reply.problem && <Alert scrollFor={reply}>{reply.problem}</Alert>}
      </Form>
    </section>
  );
}
