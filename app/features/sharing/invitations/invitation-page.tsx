import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Form, Link, useLocation, useNavigation } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import { useSite } from '~/ui/use-site';
import type { DeadLink } from './accept-invitation.server';

export type InvitationState = { dead: DeadLink } | { signedIn: boolean; petName: string | null };

function deadLinks(reason: DeadLink): { title: string; advice: string } {
  return {
    unknown: {
      title: t`We do not recognize this link`,
      advice: t`Part of it may be missing. Try opening it from the message again, or ask the person who sent it for a new one.`,
    },
    ended: {
      title: t`This link no longer works`,
      advice: t`It has been used or was turned off. Please ask the person who sent it for a new one.`,
    },
    expired: {
      title: t`This link has expired`,
      advice: t`Please ask the person who sent it for a new one. It only takes them a moment.`,
    },
  }[reason];
}

function wording(phase: Phase): { title: (name: string) => string; nameless: string; offer: string } {
  const byPhase: Record<Phase, { title: (name: string) => string; nameless: string; offer: string }> = {
    living: {
      title: (name) => t`Help look after ${{ petName: name }}’s page`,
      nameless: t`Help look after a pet’s page`,
      offer: t`You have been invited to be a co-owner. You will be able to edit the page, add photos and approve stories.`,
    },
    memorial: {
      title: (name) => t`Help look after ${{ petName: name }}’s memorial`,
      nameless: t`Help look after a memorial`,
      offer: t`You have been invited to be a co-owner. You will be able to edit the page, add photos and approve memories.`,
    },
  };
  return byPhase[phase];
}

/** Names the pet, and says no more of a page that may be private until the invitation is accepted. */
export function InvitationPage({
  state,
  phase,
  problem,
}: {
  state: InvitationState;
  phase: Phase;
  problem: string | undefined;
}): ReactNode {
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  const admitsGuests = useSite().signUp === 'open';
  if ('dead' in state) return <DeadLinkPage {...deadLinks(state.dead)} />;

  const accept = (
    <button className="button" disabled={busy}>
      {t`Accept invitation`}
    </button>
  );
  return (
    <MessagePage
      title={state.petName ? wording(phase).title(state.petName) : wording(phase).nameless}
      picture="/art/portrait/other/floral.svg"
    >
      <p className="text-lg text-soft">{wording(phase).offer}</p>
      {problem && <Alert>{problem}</Alert>}
      {state.signedIn ? (
        <Form method="post" className="mt-3">
          {accept}
        </Form>
      ) : (
        <>
          <Form method="post" className="mt-3 button-row">
            <input type="hidden" name="as" value="guest" />
            {admitsGuests ? (
              accept
            ) : (
              <Link to={withReturnPath(href('/register'), pathname)} className="button">
                {t`Create an account to accept`}
              </Link>
            )}
            <Link to={withReturnPath(href('/login'), pathname)} className="button-outline">
              {t`Sign in`}
            </Link>
          </Form>
          {admitsGuests && (
            <p className="text-sm text-soft">{t`No account is needed. If you have one, sign in first.`}</p>
          )}
        </>
      )}
    </MessagePage>
  );
}
