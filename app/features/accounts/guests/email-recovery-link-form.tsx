import type { ReactNode } from 'react';
import { useFetcher } from 'react-router';
import { Icon } from '~/ui/icon';
import { KeptEmailField } from '~/ui/kept-email-field';
import type { RecoveryReply } from './recovery';

export function EmailRecoveryLinkForm({
  reply: withoutScripts,
}: {
  reply: RecoveryReply | undefined;
}): ReactNode {
  const fetcher = useFetcher<RecoveryReply>();
  const reply = fetcher.data ?? withoutScripts;
  const busy = fetcher.state === 'submitting';
  return (
    <details open={Boolean(withoutScripts)} className="group/email">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-2 font-semibold text-accent [&::-webkit-details-marker]:hidden">
        <Icon name="mail" />
        Email it to me
        <Icon name="down" className="size-5 group-open/email:rotate-180" />
      </summary>
      <fetcher.Form method="post" action="/recovery-link" noValidate className="mb-4 grid max-w-md gap-3">
        <input type="hidden" name="intent" value="email" />
        <KeptEmailField
          keptAs="recovery-email"
          label="Your email address"
          autoComplete="email"
          hint="Please check it carefully. We use it only to send this link."
          sent={reply?.email}
          error={reply?.problem}
        />
        <button disabled={busy} className="button-outline justify-self-start">
          {busy ? 'Sending...' : 'Send the link'}
        </button>
        <div role="status" className="font-semibold wrap-anywhere">
          {reply?.sent && <p key={reply.sent}>{reply.sent}</p>}
        </div>
      </fetcher.Form>
    </details>
  );
}
