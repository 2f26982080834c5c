import clsx from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import { Link, useFetcher, useLocation } from 'react-router';
import { Alert } from '~/ui/alert';
import CopyButton from '~/ui/copy-button.island';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import { useHydrated } from '~/ui/use-hydrated';
import { withReturnPath } from '../return-path';
import { EmailRecoveryLinkForm } from './email-recovery-link-form';
import type { Recovery, RecoveryReply } from './recovery';

interface Props {
  /** From `readRecovery`. Nothing is shown for null. */
  recovery: Recovery | null;
  /** For a memorial's page: the card is brief, and goes once the guest says that the link is saved. */
  untilSaved?: boolean;
  /** The reply to a form that was submitted without JavaScript. */
  reply?: RecoveryReply | undefined;
  className?: string;
}

export function RecoveryCard({ recovery, untilSaved = false, reply, className }: Props): ReactNode {
  const titleId = useId();
  const hydrated = useHydrated();
  const { pathname } = useLocation();
  const fetcher = useFetcher<RecoveryReply>();
  // The memorial page does not revalidate its loader data, so the latest reply is kept in state.
  const [answered, setAnswered] = useState<Recovery>();
  if (fetcher.data?.recovery && fetcher.data.recovery !== answered) setAnswered(fetcher.data.recovery);

  if (!recovery) return null;
  const { link, saved } = answered ?? recovery;
  if (saved && untilSaved && !recovery.mailRefused) return null;

  // Above a memorial, it must leave room on a phone's first screen for the pet.
  const isBrief = untilSaved && Boolean(link) && !recovery.mailRefused;
  const shownLink = link ? (
    <p className="rounded-xl bg-tint px-4 py-3 text-sm wrap-anywhere select-all" translate="no">
      {link}
    </p>
  ) : (
    <p>This browser no longer has your link. You can make another, and any that you saved still work.</p>
  );
  const otherWays = (
    <div className="border-t border-line pt-2">
      {recovery.mailRefused && (
        <Alert title="The email was not delivered" className="my-2">
          We could not get it through. Please check the address and send the link again, or copy the link.
        </Alert>
      )}
      {link && <EmailRecoveryLinkForm reply={reply} />}
      {!link && reply?.problem && <Alert>{reply.problem}</Alert>}
      <p className="mt-1 text-sm text-soft">
        Or{' '}
        <Link to={withReturnPath('/register', untilSaved ? pathname : null)} className="link">
          create a free account
        </Link>
        . Everything moves over, and you will not need the link.
      </p>
    </div>
  );

  return (
    <section aria-labelledby={titleId} className={clsx('print:hidden', className)}>
      <div className={clsx('card grid text-left', isBrief ? 'gap-3 p-4 sm:px-7' : 'gap-4 p-5 sm:p-7')}>
        <div>
          <h2 id={titleId} className="flex items-center gap-2.5 text-xl sm:text-2xl">
            <Icon name="lock" className="size-6 shrink-0 text-accent" />
            {saved ? 'Your recovery link' : 'Save your recovery link'}
          </h2>
          <p className={clsx('text-soft', isBrief ? 'mt-1 text-sm' : 'mt-2')}>
            {isBrief
              ? 'With no account, it is your only way back in.'
              : 'You have no account, so this link is your only way back in on another device, or if this one forgets you.'}{' '}
            <strong className="font-semibold text-ink">Keep it private: it is not the link to share.</strong>
            {!isBrief && ' Anyone who has it can change or delete your memorials.'}
          </p>
        </div>
        {!isBrief && shownLink}
        <fetcher.Form
          method="post"
          action={withReturnPath('/recovery-link', hydrated ? null : pathname)}
          className="flex flex-wrap gap-3 *:max-sm:grow"
        >
          {link && (
            <Island when="idle">
              <CopyButton
                text={link}
                className="button max-sm:grow"
                done={{
                  title: 'Recovery link copied',
                  description: 'Paste it somewhere safe, such as your notes.',
                }}
              />
            </Island>
          )}
          {!link && (
            <button name="intent" value="make" className="button">
              Make another link
            </button>
          )}
          {link && !saved && (
            <button name="intent" value="saved" className="button-outline">
              I have saved it
            </button>
          )}
        </fetcher.Form>
        {fetcher.data?.problem && <Alert>{fetcher.data.problem}</Alert>}
        {isBrief ? (
          <details className="group/more -my-2">
            <summary className="flex min-h-11 list-none items-center gap-1.5 text-sm font-semibold text-accent [&::-webkit-details-marker]:hidden">
              See the link, and other ways to keep it
              <Icon name="down" className="size-5 group-open/more:rotate-180" />
            </summary>
            <div className="grid gap-4 pb-3">
              <p className="text-sm text-soft">Anyone who has it can change or delete your memorials.</p>
              {shownLink}
              {otherWays}
            </div>
          </details>
        ) : (
          otherWays
        )}
      </div>
    </section>
  );
}
