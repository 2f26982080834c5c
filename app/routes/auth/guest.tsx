import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { AccountPage } from '~/features/accounts/forms/account-page';
import {
  generalError,
  type FormErrorResponse,
  type FormErrorData,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { startGuest } from '~/features/accounts/guests/start-guest.server';
import { returnPathOf } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { SignUpClosedPage } from '~/features/accounts/sign-up-closed-page';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { useSite } from '~/ui/use-site';
import type { Route } from './+types/guest';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`No account needed`);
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
      title={t`No Account Needed`}
      introduction={t`No email needed. You can sign up later.`}
      portrait="dog/sunset"
    >
      <AccountForm
        formError={formError}
        submitLabel={t`Continue without an account`}
        busyLabel={t`One moment...`}
      />
      <p className="mt-4 text-center text-soft">
        {t`Already have an account?`} <AccountLink to="/login">{t`Sign in`}</AccountLink>
      </p>
    </AccountPage>
  );
}
