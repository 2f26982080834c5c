import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountPage } from '~/features/accounts/account-page';
import { GuestNote } from '~/features/accounts/guest-note';
import { NewPasswordFields } from '~/features/accounts/new-password-fields';
import { invalidResetLink, passwordUpdated } from '~/features/accounts/notices';
import { failure, type RefusalResponse, type RefusedForm } from '~/features/accounts/refusal';
import { refuse } from '~/features/accounts/refuse.server';
import { emailForResetLink, updatePassword } from '~/features/accounts/update-password.server';
import { visitOf, type Visit } from '~/features/accounts/visit.server';
import { claimGuest } from '~/features/belongings/claim-guest.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/update-password';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Set New Password');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ email: string; isGuest: boolean }> {
  const visit = visitOf(context);
  const email = await emailForResetLink(visit, textOf(url.searchParams, 'token'));
  if (!email) throw turnAway(visit);
  return { email, isGuest: visit.account?.isGuest ?? false };
}

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | RefusalResponse> {
  const visit = visitOf(context);
  const form = await readForm(request);
  const outcome = await updatePassword(
    visit,
    textOf(url.searchParams, 'token'),
    {
      password: textOf(form, 'password'),
      confirmPassword: textOf(form, 'confirmPassword'),
    },
    claimGuest,
  );
  if (outcome === 'invalid-link') return turnAway(visit);
  if (outcome !== 'updated') return refuse(outcome);

  notify(visit.cookies, passwordUpdated);
  return redirect('/dashboard');
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RefusedForm | RefusalResponse> {
  return submitSafely(serverAction, (message) =>
    failure(message || 'Failed to update password. Please try again.'),
  );
}

export default function UpdatePassword({
  loaderData: { email, isGuest },
  actionData: refusal,
}: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title="Set New Password"
      introduction={
        <>
          Choose a new password for <strong className="font-semibold wrap-anywhere text-ink">{email}</strong>.
          Your other devices will be signed out.
        </>
      }
      portrait="bird/sky"
    >
      {isGuest && <GuestNote />}
      <AccountForm refusal={refusal} submitLabel="Update and Sign In" busyLabel="Updating...">
        {/* Tells a password manager which entry to change. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <NewPasswordFields refusal={refusal} />
      </AccountForm>
    </AccountPage>
  );
}

function turnAway({ cookies }: Visit): Response {
  notify(cookies, invalidResetLink);
  return redirect('/login');
}
