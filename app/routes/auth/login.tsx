import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountLink } from '~/features/accounts/account-link';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { AccountPage } from '~/features/accounts/forms/account-page';
import { EmailField } from '~/features/accounts/forms/email-field';
import {
  fieldErrorMessage,
  generalError,
  type FormErrorResponse,
  type FormErrorData,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { PasswordField } from '~/features/accounts/forms/password-field';
import { GuestNote } from '~/features/accounts/guests/guest-note';
import {
  GuestOffer,
  useIsCreatingMemorial,
  useIsGoingToPractice,
} from '~/features/accounts/guests/guest-offer';
import { explainGuestSuspension } from '~/features/accounts/guests/resume-guest.server';
import { logIn } from '~/features/accounts/log-in.server';
import { signUpClosed, welcomeBack } from '~/features/accounts/notices';
import { destinationOf } from '~/features/accounts/return-path';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { SuspensionNote } from '~/features/accounts/suspension/suspension-note';
import { checkSignUpAllowed } from '~/features/admin/closed-sign-up/check-sign-up-allowed.server';
import { claimGuest } from '~/features/dashboard/account-content/claim-guest.server';
import { readPagePhase } from '~/features/dashboard/read-dashboard-phase.server';
import type { Phase } from '~/features/memorials/memorial';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import { useSite } from '~/ui/use-site';
import { HelpLink } from '~/ui/help-link';
import type { Route } from './+types/login';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Sign in`);
}

export const headers = keepRetryAfter;

export async function loader({ context, url }: Route.LoaderArgs): Promise<{
  isGuest: boolean;
  maySignUp: boolean;
  suspension: string | null;
  pagePhase: Phase;
}> {
  const ctx = getRequestContext(context);
  const { account } = ctx;
  if (account && !account.isGuest) throw redirect(destinationOf(url));
  return {
    isGuest: account !== null,
    maySignUp: (await checkSignUpAllowed(ctx, url)) !== null,
    suspension: await explainGuestSuspension(ctx),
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
  const formError = await logIn(ctx, { email, password: textOf(form, 'password') }, claimGuest);
  if (formError) return formErrorResponse(formError, email);

  setFlashNotice(ctx.cookies, welcomeBack());
  return redirect(destinationOf(url));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

export default function Login({
  loaderData: { isGuest, maySignUp, suspension },
  actionData: formError,
}: Route.ComponentProps): ReactNode {
  const beginning = useIsCreatingMemorial() && !isGuest;
  const isGoingToPractice = useIsGoingToPractice();
  return (
    <AccountPage
      title={beginning ? t`Begin when you are ready` : t`Welcome Back`}
      introduction={
        beginning
          ? t`A name is all you need. Everything is saved as you go.`
          : isGoingToPractice
            ? t`Sign in to go on to your practice’s desk.`
            : t`Your pages are just as you left them.`
      }
      portrait="dog/sunset"
    >
      {suspension ? (
        <SuspensionNote explanation={suspension} />
      ) : isGuest ? (
        <GuestNote />
      ) : (
        <GuestOffer dividerText={t`or sign in`} />
      )}
      {beginning && <h2 className="mb-4 text-center text-2xl">{t`Welcome Back`}</h2>}
      <AccountForm formError={formError} submitLabel={t`Sign In`} busyLabel={t`Signing in...`}>
        <EmailField formError={formError} />
        <PasswordField
          label={t`Password`}
          name="password"
          autoComplete="current-password"
          error={fieldErrorMessage('password', formError)}
        />
        <p className="-mt-4 -mb-2 text-end text-sm">
          <AccountLink to="/reset-password">{t`Forgot password?`}</AccountLink>
        </p>
      </AccountForm>
      <p className="mt-4 text-center text-soft">
        {t`New to ${{ siteName: useSite().name }}?`}{' '}
        {maySignUp ? (
          <AccountLink to="/register">{t`Sign up`}</AccountLink>
        ) : (
          `${t`We are sorry.`} ${signUpClosed()}`
        )}
      </p>
      {!beginning && (
        <HelpLink topic="getting-back-in" className="text-center">{t`Help with getting back in`}</HelpLink>
      )}
    </AccountPage>
  );
}
