import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { postForm } from '~/lib/browser/fetch-json';
import { Icon } from '~/ui/icon';
import { KeptEmailField } from '~/ui/kept-email-field';

interface Props {
  memorialId: string;
  /** The server's error, when the form was submitted without scripts. */
  failure?: { message: string; email?: string } | undefined;
}

export default function FollowForm({ memorialId, failure }: Props): ReactNode {
  const [problem, setProblem] = useState(failure?.message);
  const [done, setDone] = useState<string>();
  const [sending, setSending] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setSending(true);
    const reply = await postForm<{ done: string }>(memorialPath(memorialId, 'tributes'), event.currentTarget);
    setSending(false);
    setProblem(reply.ok ? undefined : reply.message);
    setDone(reply.ok ? reply.data.done : undefined);
  }

  return (
    <details
      id="follow"
      open={Boolean(failure)}
      suppressHydrationWarning
      className="page-narrow page-section print:hidden"
    >
      <summary role="button" className="button-outline mx-auto flex w-fit">
        <Icon name="mail" />
        {t`Tell me when there is more`}
      </summary>
      <form
        method="post"
        action="#follow"
        noValidate
        onSubmit={(event) => void submit(event)}
        className="card mx-auto mt-4 grid max-w-lg grid-cols-1 gap-4 p-5 sm:p-7"
      >
        <input type="hidden" name="intent" value="follow" />
        <KeptEmailField
          keptAs="follow-email"
          label={t`Your email address`}
          autoComplete="email"
          hint={t`You will hear of replies to you, and of anything new at most once a week. The family never sees your address.`}
          sent={failure?.email}
          error={problem}
        />
        <button className="button" disabled={sending}>
          {t({ message: 'Email me', comment: 'Button: send me news by email' })}
        </button>
        <p role="status" className="written font-semibold empty:sr-only">
          {done && <span key={done}>{done}</span>}
        </p>
      </form>
    </details>
  );
}
