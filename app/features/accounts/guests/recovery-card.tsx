import clsx from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import { Link, useFetcher, useLocation } from 'react-router';
import { Alert } from '~/ui/alert';
import { copyText } from '~/ui/copy-text';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { withReturnPath } from '../return-path';
import { EmailRecoveryLinkForm } from './email-recovery-link-form';
import type { Recovery, RecoveryReply } from './recovery';

interface Props {
  /** From `readRecovery`. Nothing is shown for null. */
  recovery: Recovery | null;
  /** Hides the card once the guest says that the link is saved. */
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

  return (
    <section aria-labelledby={titleId} className={clsx('print:hidden', className)}>
      <div className="card grid gap-x-10 gap-y-4 p-5 text-left sm:p-7">
        <div>
          {untilSaved && (
            <p className="mb-3 text-sm font-semibold text-accent">Your memorial is just below.</p>
          )}
          <h2 id={titleId} className="flex items-center gap-2.5 text-xl sm:text-2xl">
            <Icon name="lock" className="size-6 shrink-0 text-accent" />
            {saved ? 'Your recovery link' : 'Save your recovery link'}
          </h2>
          <p className="mt-2 text-soft">
            You have no account, so this link is your only way back in on another device, or if this one
            forgets you.{' '}
            <strong className="font-semibold text-ink">Keep it private: it is not the link to share.</strong>{' '}
            Anyone who has it can change or delete your memorials.
          </p>
        </div>
        {link ? (
          <p className="rounded-xl bg-tint px-4 py-3 text-sm wrap-anywhere select-all" translate="no">
            {link}
          </p>
        ) : (
          <p>
            This browser no longer has your link. You can make another, and any that you saved still work.
          </p>
        )}
        <fetcher.Form
          method="post"
          action={withReturnPath('/recovery-link', hydrated ? null : pathname)}
          className="flex flex-wrap gap-3 *:max-sm:grow"
        >
          {link && hydrated && (
            <button
              type="button"
              className="button"
              onClick={() =>
                void copyText(link, {
                  title: 'Recovery link copied',
                  description: 'Paste it somewhere safe, such as your notes.',
                })
              }
            >
              Copy
            </button>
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
      </div>
    </section>
  );
}
