import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { AccountPage } from '~/features/accounts/forms/account-page';
import {
  generalError,
  type FormErrorResponse,
  type FormErrorData,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { NewPasswordFields } from '~/features/accounts/forms/new-password-fields';
import { GuestNote } from '~/features/accounts/guests/guest-note';
import {
  invalidResetLink,
  passwordUpdated,
  passwordUpdatedSignedOut,
  expiredResetLink,
} from '~/features/accounts/notices';
import {
  emailForResetLink,
  completePasswordReset,
} from '~/features/accounts/passwords/complete-password-reset.server';
import { isKnownResetLink } from '~/features/accounts/passwords/reset-links.server';
import { getRequestContext, type RequestContext } from '~/features/accounts/session/request-context.server';
import { claimGuest } from '~/features/dashboard/account-content/claim-guest.server';
import { readableEmail } from '~/lib/email-address.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/update-password';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Set New Password`);
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ email: string; isGuest: boolean }> {
  const ctx = getRequestContext(context);
  const email = await emailForResetLink(ctx, textOf(url.searchParams, 'token'));
  if (!email) throw await redirectInvalidLink(ctx, url);
  return { email: readableEmail(email), isGuest: ctx.account?.isGuest ?? false };
}

export async function action({
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const outcome = await completePasswordReset(
    ctx,
    textOf(url.searchParams, 'token'),
    {
      password: textOf(form, 'password'),
      confirmPassword: textOf(form, 'confirmPassword'),
    },
    claimGuest,
  );
  if (outcome === 'invalid-link') return redirectInvalidLink(ctx, url);
  if (outcome === 'updated-signed-out') {
    setFlashNotice(ctx.cookies, passwordUpdatedSignedOut());
    return redirect('/login');
  }
  if (outcome !== 'updated') return formErrorResponse(outcome);

  setFlashNotice(ctx.cookies, passwordUpdated());
  return redirect('/dashboard');
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, (message) =>
    generalError(message || t`Failed to update password. Please try again.`),
  );
}

export default function UpdatePassword({
  loaderData: { email, isGuest },
  actionData: formError,
}: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title={t`Set New Password`}
      introduction={
        <Trans>
          Choose a new password for <strong className="font-semibold wrap-anywhere text-ink">{email}</strong>.
          Your other devices will be signed out.
        </Trans>
      }
      portrait="bird/sky"
    >
      {isGuest && <GuestNote />}
      <AccountForm formError={formError} submitLabel={t`Update and Sign In`} busyLabel={t`Updating...`}>
        {/* Tells a password manager which entry to change. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <NewPasswordFields formError={formError} />
      </AccountForm>
    </AccountPage>
  );
}

async function redirectInvalidLink(ctx: RequestContext, url: URL): Promise<Response> {
  const hasExpired = await isKnownResetLink(ctx, textOf(url.searchParams, 'token'));
  setFlashNotice(ctx.cookies, hasExpired ? expiredResetLink() : invalidResetLink());
  return redirect(hasExpired ? '/reset-password' : '/login');
}
