import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountPage } from '~/features/accounts/account-page';
import { EmailField } from '~/features/accounts/email-field';
import { GuestNote } from '~/features/accounts/guest-note';
import { GuestOffer, useIsBeginning } from '~/features/accounts/guest-offer';
import { logIn } from '~/features/accounts/log-in.server';
import { signUpClosed, welcomeBack } from '~/features/accounts/notices';
import { PasswordField } from '~/features/accounts/password-field';
import { errorAt, failure, type RefusalResponse, type RefusedForm } from '~/features/accounts/refusal';
import { refuse } from '~/features/accounts/refuse.server';
import { destinationOf } from '~/features/accounts/return-path';
import { visitOf } from '~/features/accounts/visit.server';
import { admit } from '~/features/admission/admit.server';
import { claimGuest } from '~/features/belongings/claim-guest.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { useSite } from '~/ui/use-site';
import type { Route } from './+types/login';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Sign in');
}

export const headers = keepRetryAfter;

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ isGuest: boolean; maySignUp: boolean }> {
  const visit = visitOf(context);
  const { account } = visit;
  if (account && !account.isGuest) throw redirect(destinationOf(url));
  return { isGuest: account !== null, maySignUp: (await admit(visit, url)) !== null };
}

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | RefusalResponse> {
  const visit = visitOf(context);
  const form = await readForm(request);
  const email = textOf(form, 'email');
  const refusal = await logIn(visit, { email, password: textOf(form, 'password') }, claimGuest);
  if (refusal) return refuse(refusal, email);

  notify(visit.cookies, welcomeBack);
  return redirect(destinationOf(url));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RefusedForm | RefusalResponse> {
  return submitSafely(serverAction, failure);
}

export default function Login({
  loaderData: { isGuest, maySignUp },
  actionData: refusal,
}: Route.ComponentProps): ReactNode {
  const beginning = useIsBeginning() && !isGuest;
  return (
    <AccountPage
      title="Welcome Back"
      introduction={
        beginning
          ? 'First time here? You can begin right away. If you have an account, sign in below.'
          : 'Sign in to create a memorial, or to spend time with one you have made.'
      }
      portrait="dog/sunset"
    >
      {isGuest ? <GuestNote /> : <GuestOffer otherwise="or sign in" />}
      <AccountForm refusal={refusal} submitLabel="Sign In" busyLabel="Signing in...">
        <EmailField refusal={refusal} />
        <PasswordField
          label="Password"
          name="password"
          autoComplete="current-password"
          error={errorAt('password', refusal)}
        />
        <p className="-mt-4 -mb-2 text-right text-sm">
          <AccountLink to="/reset-password">Forgot password?</AccountLink>
        </p>
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        {`New to ${useSite().name}? `}
        {maySignUp ? <AccountLink to="/register">Sign up</AccountLink> : `We are sorry. ${signUpClosed}`}
      </p>
    </AccountPage>
  );
}
