import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link, useLocation, useNavigation } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { Alert } from '~/ui/alert';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import type { Closure } from './offer';

// None of these shows anything of the page, or says whether the pet is living.

function closures(): Record<Closure, { title: string; advice: string }> {
  return {
    unknown: {
      title: t`We do not recognize this link`,
      advice: t`It may have been replaced or withdrawn, or part of it may be cut off. Whoever gave it to you can help. A page that you have already accepted is still yours.`,
    },
    expired: {
      title: t`This link has expired`,
      advice: t`A link lasts a year. Please ask whoever gave it to you whether they can make a new one.`,
    },
    used: {
      title: t`This page has been accepted`,
      advice: t`If that was you, there are three ways back. If it was someone in your family, they can invite you.`,
    },
    deleted: {
      title: t`This page has been deleted`,
      advice: t`We are sorry. Whoever gave you the link may still be able to bring it back, so please ask them.`,
    },
    'taken-down': {
      title: t`This page cannot be opened`,
      advice: t`We are sorry. The people who run this site have taken it down. Please keep the card or link, which will work again if the page is put back before it expires.`,
    },
    suspended: {
      title: t`This page cannot be opened just now`,
      advice: t`We are sorry. The people who run this site have paused the account that made it. The page has not been erased. Please keep the card or link, and try again later.`,
    },
  };
}

function usedByAnother(): string {
  return t`It does not belong to the account or guest that is signed in here. If you accepted it, there are three ways back. If someone in your family did, they can invite you.`;
}

export function ClosedPage({ closure, isSignedIn }: { closure: Closure; isSignedIn: boolean }): ReactNode {
  const { pathname } = useLocation();
  const { title, advice } = closures()[closure];
  return (
    <DeadLinkPage title={title} advice={closure === 'used' && isSignedIn ? usedByAnother() : advice}>
      {closure === 'unknown' && (
        <Link to={href('/handover')} className="button">{t`Type the code from your card`}</Link>
      )}
      {closure === 'used' && (
        <>
          <ol className="mb-3 grid w-full list-decimal gap-2 ps-6 text-start">
            <li>{t`Open this link on the phone or computer that accepted it, in the same browser.`}</li>
            <li>{t`Open your recovery link, if you saved it.`}</li>
            <li>{t`Ask for an email, if you confirmed an address with us.`}</li>
          </ol>
          <Link
            to={withReturnPath(href('/reset-password'), pathname)}
            className="button"
          >{t`Email me a recovery link`}</Link>
        </>
      )}
      {closure === 'used' && !isSignedIn && (
        <Link to={withReturnPath(href('/login'), pathname)} className="button-outline">{t`Sign in`}</Link>
      )}
    </DeadLinkPage>
  );
}

export function TooManyCodesPage({ wait }: { wait: string }): ReactNode {
  return (
    <DeadLinkPage
      title={t`Too many codes have been tried`}
      advice={t`The card’s QR code still works. Or please try again in ${wait}.`}
    />
  );
}

export function DeclinedPage({ problem }: { problem: string | undefined }): ReactNode {
  const busy = useNavigation().state !== 'idle';
  return (
    <MessagePage title={t`That is quite all right`} picture="/art/portrait/bird/floral.svg">
      <p className="text-lg text-soft">{t`This page has been declined, and whoever made it is told only that. If you change your mind, this link works until it expires or they withdraw it.`}</p>
      {problem && <Alert>{problem}</Alert>}
      <Form method="post" replace className="mt-3">
        <button
          name="intent"
          value="reconsider"
          disabled={busy}
          className="button-outline"
        >{t`Look at it again`}</button>
      </Form>
    </MessagePage>
  );
}
