import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link, useLocation, useNavigation } from 'react-router';
import type { PracticeIdentity } from '~/features/accounts/practices/practice';
import { PracticeSignature } from '~/features/accounts/practices/practice-signature';
import { withReturnPath } from '~/features/accounts/return-path';
import { Alert } from '~/ui/alert';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';

export interface JoinState {
  /** Null when the link is dead. */
  practice: PracticeIdentity | null;
  viewer: 'needs-account' | 'free' | 'at-another-practice';
}

export function JoinPage({ state, problem }: { state: JoinState; problem: string | undefined }): ReactNode {
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  const { practice, viewer } = state;
  if (!practice)
    return (
      <DeadLinkPage
        title={t`This link does not work`}
        advice={t`A link to join a practice works once, for two weeks. Please ask the person who sent it for a new one.`}
      />
    );

  return (
    <MessagePage title={t`Join your colleagues`} picture="/art/portrait/cat/sky.svg">
      <PracticeSignature practice={practice} className="card w-full max-w-md p-5" />
      <p className="text-lg text-soft">{t`You will be able to prepare pages and cards for families. Your colleagues will see your name and email address, and nothing of your own memorials.`}</p>
      {problem && <Alert>{problem}</Alert>}
      {viewer === 'free' && (
        <Form method="post" replace className="mt-3">
          <button className="button" disabled={busy}>{t`Join this practice`}</button>
        </Form>
      )}
      {viewer === 'needs-account' && (
        <div className="mt-3 button-row">
          <Link
            to={withReturnPath(href('/register'), pathname)}
            className="button"
          >{t`Create an account to join`}</Link>
          <Link to={withReturnPath(href('/login'), pathname)} className="button-outline">{t`Sign in`}</Link>
        </div>
      )}
      {viewer === 'at-another-practice' && (
        <Alert tone="note" title={t`An account works at one practice at a time`}>
          <p>{t`Leave your present one, then open this link again.`}</p>
          <Link
            to="/practice/settings"
            className="link inline-flex min-h-11 items-center"
          >{t`Go to its settings`}</Link>
        </Alert>
      )}
    </MessagePage>
  );
}
