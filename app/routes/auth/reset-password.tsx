import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { AccountPage } from '~/features/accounts/forms/account-page';
import { EmailField } from '~/features/accounts/forms/email-field';
import {
  generalError,
  type FormErrorResponse,
  type FormErrorData,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { checkYourEmail } from '~/features/accounts/notices';
import { requestPasswordReset } from '~/features/accounts/passwords/request-password-reset.server';
import { returnPathOf, withReturnPath } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { HelpLink } from '~/ui/help-link';
import type { Route } from './+types/reset-password';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Reset your password`);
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

  setFlashNotice(ctx.cookies, checkYourEmail());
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
      title={t`Reset Password`}
      introduction={t`We will email you a link to choose a new one. If you have no account but confirmed your address, we will send a recovery link.`}
      portrait="rabbit/forest"
    >
      <AccountForm
        formError={formError}
        submitLabel={t`Send Reset Link`}
        busyLabel={t`Sending reset link...`}
      >
        <EmailField formError={formError} />
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        {t({ message: 'Remembered it?', comment: 'The password' })}{' '}
        <AccountLink to="/login">{t`Sign in`}</AccountLink>
      </p>
      <HelpLink topic="getting-back-in" className="text-center">{t`Help with getting back in`}</HelpLink>
    </AccountPage>
  );
}
