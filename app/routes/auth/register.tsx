import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, useSearchParams, type MetaDescriptor } from 'react-router';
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
import { NewPasswordFields } from '~/features/accounts/forms/new-password-fields';
import { GuestNote } from '~/features/accounts/guests/guest-note';
import { GuestOffer, useIsGoingToPractice } from '~/features/accounts/guests/guest-offer';
import { accountCreated, signUpClosed, welcomeBack } from '~/features/accounts/notices';
import { register } from '~/features/accounts/register.server';
import { destinationOf, returnPathOf } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { SignUpClosedPage } from '~/features/accounts/sign-up-closed-page';
import { checkSignUpAllowed } from '~/features/admin/closed-sign-up/check-sign-up-allowed.server';
import { claimGuest } from '~/features/dashboard/account-content/claim-guest.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import type { Phase } from '~/features/memorials/memorial';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/register';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Create your account`);
}

export const headers = keepRetryAfter;

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ isGuest: boolean; maySignUp: boolean; pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const { account } = ctx;
  if (account && !account.isGuest) throw redirect(destinationOf(url));
  return {
    isGuest: account !== null,
    maySignUp: (await checkSignUpAllowed(ctx, url)) !== null,
    pagePhase: await readPagePhase(ctx, account?.id),
  };
}

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const email = textOf(form, 'email');
  const admission = await checkSignUpAllowed(ctx, url);
  if (!admission) return formErrorResponse({ message: signUpClosed(), forbidden: true }, email);

  const outcome = await register(
    ctx,
    {
      email,
      password: textOf(form, 'password'),
      confirmPassword: textOf(form, 'confirmPassword'),
    },
    claimGuest,
    admission.consumeToken,
  );
  if (typeof outcome === 'object') return formErrorResponse(outcome, email);

  setFlashNotice(ctx.cookies, outcome === 'created' ? accountCreated() : welcomeBack());
  return redirect(destinationOf(url));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

export default function Register({
  loaderData: { isGuest, maySignUp },
  actionData: formError,
}: Route.ComponentProps): ReactNode {
  // A guest, or someone on the way to a page, may have a pet who is living.
  const [query] = useSearchParams();
  const mayBeLiving = isGuest || returnPathOf(query) !== null;
  const isGoingToPractice = useIsGoingToPractice();
  if (!maySignUp) return <SignUpClosedPage />;
  return (
    <AccountPage
      title={t`Create Your Account`}
      introduction={
        isGoingToPractice
          ? t`To work at a practice’s desk, you need a free account of your own.`
          : mayBeLiving
            ? t`A free account keeps their page safe, so you can take all the time you need.`
            : t`We are so sorry for your loss. A free account keeps their memorial safe, so you can take all the time you need.`
      }
      portrait="cat/night"
    >
      {isGuest ? <GuestNote /> : <GuestOffer dividerText={t`or sign up`} />}
      <AccountForm formError={formError} submitLabel={t`Create Account`} busyLabel={t`Creating account...`}>
        <EmailField formError={formError} />
        <NewPasswordFields formError={formError} />
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        {t`Already have an account?`} <AccountLink to="/login">{t`Sign in`}</AccountLink>
      </p>
    </AccountPage>
  );
}
