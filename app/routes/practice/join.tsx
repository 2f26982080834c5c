import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { generalError, type FormError } from '~/features/accounts/forms/form-error';
import { identityOf } from '~/features/accounts/practices/practice';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { JoinPage, type JoinState } from '~/features/practices/staff/join-page';
import { findInvitingPractice, joinPractice } from '~/features/practices/staff/join-practice.server';
import { noIndexMeta } from '~/lib/page-meta';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/join';

export function headers(): HeadersInit {
  return { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' };
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Join a practice`);
}

/** Opening the link does not use it up, so a mail scanner that follows it does no harm. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<JoinState>>> {
  const ctx = getRequestContext(context);
  const practice = await findInvitingPractice(ctx.db, params.token);
  const staff = await findStaff(ctx);
  // Staff often come back by the link that they joined with.
  if (staff && (!practice || practice.id === staff.practice.id)) throw redirect(href('/practice'));
  const viewer = staff ? 'at-another-practice' : ctx.account?.isGuest === false ? 'free' : 'needs-account';
  return data({ practice: practice && identityOf(practice), viewer }, practice ? 200 : 404);
}

export async function action({ params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const account = requireAccount(ctx, url.pathname);
  const joined = !account.isGuest && (await joinPractice(ctx.db, account.id, params.token));
  return redirect(joined ? href('/practice') : url.pathname);
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<ReturnType<typeof data<FormError>>> {
  return submitSafely(serverAction, generalError);
}

export default function Join({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <JoinPage state={loaderData} problem={actionData?.message} />;
}
