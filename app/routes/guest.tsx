import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountPage } from '~/features/accounts/account-page';
import { failure, type RefusalResponse, type RefusedForm } from '~/features/accounts/refusal';
import { refuse } from '~/features/accounts/refuse.server';
import { returnPathOf } from '~/features/accounts/return-path';
import { SignUpClosedPage } from '~/features/accounts/sign-up-closed';
import { startGuest } from '~/features/accounts/start-guest.server';
import { visitOf } from '~/features/accounts/visit.server';
import { unlistedMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { useSite } from '~/ui/use-site';
import type { Route } from './+types/guest';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('No account needed');
}

export const headers = keepRetryAfter;

export async function action({ context, url }: Route.ActionArgs): Promise<Response | RefusalResponse> {
  const refusal = await startGuest(visitOf(context));
  return refusal ? refuse(refusal) : redirect(returnPathOf(url.searchParams) ?? '/create');
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RefusedForm | RefusalResponse> {
  return submitSafely(serverAction, failure);
}

/** Shown only when starting a guest session failed, to say why and offer another try. */
export default function Guest({ actionData: refusal }: Route.ComponentProps): ReactNode {
  if (useSite().signUp === 'closed') return <SignUpClosedPage />;
  return (
    <AccountPage
      title="No Account Needed"
      introduction="Make a memorial now, and sign up later if you wish."
      portrait="dog/sunset"
    >
      <AccountForm refusal={refusal} submitLabel="Continue without an account" busyLabel="One moment..." />
      <p className="mt-4 text-center text-soft">
        Already have an account? <AccountLink to="/login">Sign in</AccountLink>
      </p>
    </AccountPage>
  );
}
