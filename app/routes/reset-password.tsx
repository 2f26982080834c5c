import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountPage } from '~/features/accounts/account-page';
import { EmailField } from '~/features/accounts/email-field';
import { checkYourEmail } from '~/features/accounts/notices';
import { failure, type RefusalResponse, type RefusedForm } from '~/features/accounts/refusal';
import { refuse } from '~/features/accounts/refuse.server';
import { requestReset } from '~/features/accounts/request-reset.server';
import { returnPathOf, withReturnPath } from '~/features/accounts/return-path';
import { visitOf } from '~/features/accounts/visit.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/reset-password';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Reset your password');
}

export const headers = keepRetryAfter;

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | RefusalResponse> {
  const visit = visitOf(context);
  const email = textOf(await readForm(request), 'email');
  const refusal = await requestReset(visit, email);
  if (refusal) return refuse(refusal, email);

  notify(visit.cookies, checkYourEmail);
  return redirect(withReturnPath('/login', returnPathOf(url.searchParams)));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RefusedForm | RefusalResponse> {
  return submitSafely(serverAction, failure);
}

export default function ResetPassword({ actionData: refusal }: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title="Reset Password"
      introduction="It happens to everyone. Tell us your email address, and we will send you a link to choose a new one."
      portrait="rabbit/forest"
    >
      <AccountForm refusal={refusal} submitLabel="Send Reset Link" busyLabel="Sending reset link...">
        <EmailField refusal={refusal} />
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        Remembered it? <AccountLink to="/login">Sign in</AccountLink>
      </p>
    </AccountPage>
  );
}
