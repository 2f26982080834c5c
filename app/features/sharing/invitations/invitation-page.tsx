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

const deadLinks: Record<DeadLink, { title: string; advice: string }> = {
  unknown: {
    title: 'We do not recognize this link',
    advice:
      'Part of it may be missing. Try opening it from the message again, or ask the person who sent it for a new one.',
  },
  ended: {
    title: 'This link no longer works',
    advice: 'It has been used or was turned off. Please ask the person who sent it for a new one.',
  },
  expired: {
    title: 'This link has expired',
    advice: 'Please ask the person who sent it for a new one. It only takes them a moment.',
  },
};

const wording: Record<Phase, { title: (name: string) => string; nameless: string; offer: string }> = {
  living: {
    title: (name) => `Help look after ${name}’s page`,
    nameless: 'Help look after a pet’s page',
    offer:
      'You have been invited to be a co-owner. You will be able to edit the page, add photos and approve stories.',
  },
  memorial: {
    title: (name) => `Help look after ${name}’s memorial`,
    nameless: 'Help look after a memorial',
    offer:
      'You have been invited to be a co-owner. You will be able to edit the page, add photos and approve memories.',
  },
};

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
  if ('dead' in state) return <DeadLinkPage {...deadLinks[state.dead]} />;

  const accept = (
    <button className="button" disabled={busy}>
      Accept invitation
    </button>
  );
  return (
    <MessagePage
      title={state.petName ? wording[phase].title(state.petName) : wording[phase].nameless}
      picture="/art/portrait/other/floral.svg"
    >
      <p className="text-lg text-soft">{wording[phase].offer}</p>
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
                Create an account to accept
              </Link>
            )}
            <Link to={withReturnPath(href('/login'), pathname)} className="button-outline">
              Sign in
            </Link>
          </Form>
          {admitsGuests && (
            <p className="text-sm text-soft">No account is needed. If you have one, sign in first.</p>
          )}
        </>
      )}
    </MessagePage>
  );
}
