import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import { Link, useFetcher, useLocation } from 'react-router';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { copyText } from '~/ui/copy-text';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { HelpLink } from '~/ui/help-link';
import { withReturnPath } from '../return-path';
import { GuestEmailForm } from './guest-email-form';
import type { Recovery, RecoveryReply } from './recovery';

interface Props {
  /** From `readRecovery`. Nothing is shown for null. */
  recovery: Recovery | null;
  /** The reply to a form that was submitted without JavaScript. */
  reply?: RecoveryReply | undefined;
  className?: string;
}

/** It is never on a memorial's page, where it could be taken for the link to share. */
export function RecoveryCard({ recovery, reply, className }: Props): ReactNode {
  const titleId = useId();
  const hydrated = useHydrated();
  const { pathname } = useLocation();
  const fetcher = useFetcher<RecoveryReply>();
  if (!recovery) return null;

  const { link, saved, email, mailRefused } = fetcher.data?.recovery ?? recovery;
  const action = withReturnPath('/recovery-link', hydrated ? null : pathname);
  return (
    <section aria-labelledby={titleId} className={clsx('print:hidden', className)}>
      <div className="card grid gap-4 p-5 text-start sm:p-7">
        <div>
          <h2 id={titleId} className="flex items-center gap-2.5 text-xl sm:text-2xl">
            <Icon name="lock" className="size-6 shrink-0 text-accent" />
            {saved ? t`Your recovery link` : t`Save your recovery link`}
          </h2>
          <p className="mt-2 text-soft">
            <Trans>
              You have no account, so this link is your only way back in on another device, or if this one
              forgets you.{' '}
              <strong className="font-semibold text-ink">
                Keep it private: it is not the link to share.
              </strong>{' '}
              Anyone who has it can read, change or delete what you have made.
            </Trans>
          </p>
        </div>
        {link ? (
          <p
            className="rounded-xl border border-dashed border-field px-4 py-3 text-sm wrap-anywhere select-all"
            translate="no"
          >
            {link}
          </p>
        ) : (
          <p>
            {t`This browser no longer has your link. You can make another, and any that you saved still work.`}
          </p>
        )}
        <fetcher.Form method="post" action={action} className="flex flex-wrap gap-3 *:max-sm:grow">
          {link ? (
            <button
              type="button"
              className="button-outline noscript:hidden"
              onClick={() =>
                void copyText(link, {
                  title: t`Recovery link copied`,
                  description: t`Paste it into your own notes, and send it to no one.`,
                })
              }
            >
              <Icon name="lock" />
              {t`Copy for my own notes`}
            </button>
          ) : (
            <button name="intent" value="make" className="button">
              {t`Make another link`}
            </button>
          )}
          {link && !saved && (
            <button name="intent" value="saved" className="button-outline">
              {t({ message: 'I have saved it', comment: 'The recovery link' })}
            </button>
          )}
        </fetcher.Form>
        {fetcher.data?.problem && <Alert>{fetcher.data.problem}</Alert>}
        <div className="border-t border-line pt-2">
          {mailRefused && (
            <Alert title={t`The email was not delivered`} className="my-2">
              {t`Please check the address and try again, or copy the link.`}
            </Alert>
          )}
          {email ? (
            <fetcher.Form method="post" action={action} className="flex flex-wrap items-center gap-x-3">
              <p className="written">{t`Your recovery link and news go to ${email}.`}</p>
              <ConfirmButton
                name="intent"
                value="forget-email"
                className="button-quiet -ms-3"
                question={t`Forget this address?`}
                detail={t`It will get no more news, and the link that we emailed to it will stop working.`}
                confirmLabel={t`Yes, forget it`}
              >
                {t`Forget this address`}
              </ConfirmButton>
            </fetcher.Form>
          ) : (
            <GuestEmailForm reply={reply}>
              <Icon name="mail" className="size-5 text-accent" />
              <span className="font-semibold text-accent">{t`Email me a recovery link`}</span>
            </GuestEmailForm>
          )}
          <p className="mt-1 text-sm text-soft">
            <Trans>
              Or{' '}
              <Link to="/register" className="link">
                create a free account
              </Link>
              . Everything moves over, and you will not need the link.
            </Trans>
          </p>
          <HelpLink topic="another-device">{t`Using another phone or computer`}</HelpLink>
        </div>
      </div>
    </section>
  );
}
