import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountPage } from '~/features/accounts/account-page';
import { EmailField } from '~/features/accounts/email-field';
import { checkYourEmail } from '~/features/accounts/notices';
import { generalError, type FormErrorResponse, type FormErrorData } from '~/features/accounts/refusal';
import { formErrorResponse } from '~/features/accounts/refuse.server';
import { requestPasswordReset } from '~/features/accounts/request-reset.server';
import { returnPathOf, withReturnPath } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/visit.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/notices.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/reset-password';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Reset your password');
}

export const headers = keepRetryAfter;

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const ctx = getRequestContext(context);
  const email = textOf(await readForm(request), 'email');
  const formError = await requestPasswordReset(ctx, email);
  if (formError) return formErrorResponse(formError, email);

  setFlashNotice(ctx.cookies, checkYourEmail);
  return redirect(withReturnPath('/login', returnPathOf(url.searchParams)));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

export default function ResetPassword({ actionData: formError }: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title="Reset Password"
      introduction="It happens to everyone. Tell us your email address, and we will send you a link to choose a new one."
      portrait="rabbit/forest"
    >
      <AccountForm formError={formError} submitLabel="Send Reset Link" busyLabel="Sending reset link...">
        <EmailField formError={formError} />
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        Remembered it? <AccountLink to="/login">Sign in</AccountLink>
      </p>
    </AccountPage>
  );
}
