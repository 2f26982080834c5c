import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/forms/account-form';
import { AccountPage } from '~/features/accounts/forms/account-page';
import {
  fieldErrorMessage,
  generalError,
  type FormErrorResponse,
  type FormErrorData,
} from '~/features/accounts/forms/form-error';
import { PasswordField } from '~/features/accounts/forms/password-field';
import { returnPathOf } from '~/features/accounts/return-path';
import { getRequestContext, type RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { outwardPhase, type Phase } from '~/features/memorials/memorial';
import { unlockPage } from '~/features/sharing/page-password/page-password.server';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter, tooManyRequests } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/unlock';

export const headers = keepRetryAfter;

function wording(phase: Phase): Record<'title' | 'introduction' | 'button', string> {
  return {
    living: {
      title: t`This page has a password`,
      introduction: t`This page has a password. The person who sent you the link will know it.`,
      button: t`Open the page`,
    },
    memorial: {
      title: t`This memorial has a password`,
      introduction: t`This memorial has a password. The person who sent you the link will know it.`,
      button: t`Open memorial`,
    },
  }[phase];
}

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(wording(loaderData.pagePhase).title);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<{ pagePhase: Phase }> {
  const { memorial } = await requireLocked(getRequestContext(context), params.id);
  return { pagePhase: outwardPhase(memorial) };
}

export async function action({
  request,
  params,
  context,
  url,
}: Route.ActionArgs): Promise<FormErrorResponse> {
  const ctx = getRequestContext(context);
  const grant = await requireLocked(ctx, params.id);
  const result = await unlockPage(ctx, grant, textOf(await readForm(request), 'password'));
  if (result === 'open')
    throw redirect(
      returnPathOf(url.searchParams) ?? href('/memorial/:id', { id: encodeURIComponent(params.id) }),
    );
  if (result === 'wrong')
    return data({ field: 'password', message: t`That password is not right. Capital letters matter.` }, 403);
  return data(
    {
      message: t`That was a lot of tries. Please wait ${{ wait: result.wait }}, or ask the family for the password.`,
    },
    tooManyRequests(result),
  );
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

async function requireLocked(ctx: RequestContext, idOrSlug: string): Promise<Grant<'tryPassword'>> {
  const { grant } = await authorize(ctx, idOrSlug, 'tryPassword');
  if (!grant) throw redirect(href('/memorial/:id', { id: encodeURIComponent(idOrSlug) }));
  return grant;
}

export default function Unlock({ loaderData, actionData: formError }: Route.ComponentProps): ReactNode {
  const { introduction, button } = wording(loaderData.pagePhase);
  return (
    <AccountPage title={t`For family and friends`} introduction={introduction} portrait="other/lavender">
      <AccountForm
        formError={formError}
        submitLabel={button}
        busyLabel={t({ message: 'Opening...', comment: 'On a button, while a password is checked' })}
      >
        <PasswordField
          label={t`Password`}
          name="password"
          autoComplete="off"
          error={fieldErrorMessage('password', formError)}
        />
      </AccountForm>
    </AccountPage>
  );
}
