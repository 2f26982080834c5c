import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountPage } from '~/features/accounts/account-page';
import { generalError, type FormErrorResponse, type FormErrorData } from '~/features/accounts/refusal';
import { formErrorResponse } from '~/features/accounts/refuse.server';
import { returnPathOf } from '~/features/accounts/return-path';
import { SignUpClosedPage } from '~/features/accounts/sign-up-closed';
import { startGuest } from '~/features/accounts/start-guest.server';
import { getRequestContext } from '~/features/accounts/visit.server';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { useSite } from '~/ui/use-site';
import type { Route } from './+types/guest';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('No account needed');
}

export const headers = keepRetryAfter;

export async function action({ context, url }: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const formError = await startGuest(getRequestContext(context));
  return formError ? formErrorResponse(formError) : redirect(returnPathOf(url.searchParams) ?? '/create');
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

/** Shown only when starting a guest session failed, to say why and offer another try. */
export default function Guest({ actionData: formError }: Route.ComponentProps): ReactNode {
  if (useSite().signUp === 'closed') return <SignUpClosedPage />;
  return (
    <AccountPage
      title="No Account Needed"
      introduction="Make a memorial now, and sign up later if you wish."
      portrait="dog/sunset"
    >
      <AccountForm
        formError={formError}
        submitLabel="Continue without an account"
        busyLabel="One moment..."
      />
      <p className="mt-4 text-center text-soft">
        Already have an account? <AccountLink to="/login">Sign in</AccountLink>
      </p>
    </AccountPage>
  );
}
