import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { postForm } from '~/lib/browser/fetch-json';
import { KeptEmailField } from '~/ui/kept-email-field';
import type { RecoveryReply } from './recovery';

interface Props {
  /** The line that opens the form. */
  children: ReactNode;
  /** The reply to a form that was submitted without scripts. */
  reply?: RecoveryReply | undefined;
}

/** Asks a guest for an address. It needs no router, so a memorial's page can have it too. */
export function GuestEmailForm({ children, reply: withoutScripts }: Props): ReactNode {
  const [reply, setReply] = useState(withoutScripts);
  const [sending, setSending] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setSending(true);
    const answer = await postForm<RecoveryReply>('/recovery-link/email', event.currentTarget);
    setSending(false);
    setReply(answer.ok ? answer.data : { problem: answer.message });
  }

  return (
    <details open={Boolean(withoutScripts)} suppressHydrationWarning>
      <summary className="flex min-h-11 list-none items-center gap-2 [&::-webkit-details-marker]:hidden">
        {children}
      </summary>
      <form
        method="post"
        action="/recovery-link"
        noValidate
        onSubmit={(event) => void submit(event)}
        className="mt-2 mb-3 grid max-w-md gap-3"
      >
        <input type="hidden" name="intent" value="confirm" />
        <KeptEmailField
          keptAs="recovery-email"
          label={t`Your email address`}
          autoComplete="email"
          hint={t`Once you confirm it, we send your recovery link, and news of the page at most once a day.`}
          sent={reply?.email}
          error={reply?.problem}
        />
        <button disabled={sending} className="button-outline justify-self-start">
          {t`Send the link`}
        </button>
        <div role="status" className="font-semibold wrap-anywhere">
          {reply?.sent && <p key={reply.sent}>{reply.sent}</p>}
        </div>
      </form>
    </details>
  );
}
