import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, redirect, type data, type MetaDescriptor } from 'react-router';
import type { Practice } from '~/features/accounts/practices/practice';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { DeskScreen } from '~/features/practices/desk/desk-screen';
import type { DeskReply, DeskView } from '~/features/practices/desk/list/desk-view';
import { readDesk } from '~/features/practices/desk/list/read-desk.server';
import { submitDesk } from '~/features/practices/desk/submit-desk.server';
import { PracticeFrame } from '~/features/practices/practice-frame';
import type { PracticeFormError } from '~/features/practices/setup/practice-form-error';
import { readStanding } from '~/features/practices/setup/read-standing.server';
import { sendSetUp } from '~/features/practices/setup/send-set-up';
import type { Standing } from '~/features/practices/setup/standing';
import { StandingPage } from '~/features/practices/setup/standing-page';
import { submitSetUp } from '~/features/practices/setup/submit-set-up.server';
import { textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/desk';

type Reply = DeskReply & { setUp?: PracticeFormError };
type ActionResult = ReturnType<typeof data<Reply>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Your practice`);
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<Standing | { view: 'desk'; practice: Practice; desk: DeskView }> {
  const ctx = getRequestContext(context);
  const staff = await findStaff(ctx);
  if (staff?.practice.status !== 'active') return readStanding(ctx, staff);
  return { view: 'desk', practice: staff.practice, desk: await readDesk(ctx, staff, url.searchParams) };
}

export async function action({ context, request }: Route.ActionArgs): Promise<Response | ActionResult> {
  const ctx = getRequestContext(context);
  const staff = await findStaff(ctx);
  if (!staff) return submitSetUp(ctx, request);
  return staff.practice.status === 'active' ? submitDesk(ctx, staff, request) : redirect(href('/practice'));
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<Reply | ActionResult> {
  const intent = textOf(await request.clone().formData(), 'intent');
  if (intent === 'set-up') return sendSetUp(request, serverAction);
  return submitSafely<Reply, Reply>(serverAction, (message) => ({
    list: { intent, problem: message || unexpectedError() },
  }));
}

export default function Desk({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (loaderData.view !== 'desk') return <StandingPage standing={loaderData} problem={actionData?.setUp} />;
  return (
    <PracticeFrame practice={loaderData.practice}>
      <DeskScreen desk={loaderData.desk} reply={actionData} />
    </PracticeFrame>
  );
}
