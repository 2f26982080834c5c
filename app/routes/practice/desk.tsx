import type { ReactNode } from 'react';
import { href, redirect, type MetaDescriptor } from 'react-router';
import type { Practice } from '~/features/accounts/practices/practice';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { PracticeFrame } from '~/features/practices/practice-frame';
import type { PracticeFormError } from '~/features/practices/setup/practice-form-error';
import { readStanding } from '~/features/practices/setup/read-standing.server';
import { sendSetUp } from '~/features/practices/setup/send-set-up';
import type { Standing } from '~/features/practices/setup/standing';
import { StandingPage } from '~/features/practices/setup/standing-page';
import { submitSetUp, type SetUpResponse } from '~/features/practices/setup/submit-set-up.server';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import type { Route } from './+types/desk';

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Your practice');
}

export async function loader({
  context,
}: Route.LoaderArgs): Promise<Standing | { view: 'desk'; practice: Practice }> {
  const ctx = getRequestContext(context);
  const staff = await findStaff(ctx);
  if (staff?.practice.status !== 'active') return readStanding(ctx, staff);
  return { view: 'desk', practice: staff.practice };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response | SetUpResponse> {
  const ctx = getRequestContext(context);
  if (!(await findStaff(ctx))) return submitSetUp(ctx, request);
  // A second tap on the set-up form arrives here, as staff, and must end in this redirect.
  return redirect(href('/practice'));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<{ setUp: PracticeFormError } | SetUpResponse> {
  return sendSetUp(serverAction);
}

export default function Desk({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (loaderData.view !== 'desk') return <StandingPage standing={loaderData} problem={actionData?.setUp} />;
  return (
    <PracticeFrame practice={loaderData.practice}>
      <h1 className="title">The desk</h1>
    </PracticeFrame>
  );
}
