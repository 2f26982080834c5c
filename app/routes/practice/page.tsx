import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import type { Practice } from '~/features/accounts/practices/practice';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { DeskPageScreen } from '~/features/practices/desk/page/desk-page-screen';
import type { DeskPageReply, DeskPageView } from '~/features/practices/desk/page/page-view';
import { readDeskPage, requireWaitingPage } from '~/features/practices/desk/page/read-desk-page.server';
import {
  submitDeskPage,
  type DeskPageResponse,
} from '~/features/practices/desk/page/submit-desk-page.server';
import { PracticeFrame } from '~/features/practices/practice-frame';
import { textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/page';

/** The screen's data holds the card's link and code. */
export function headers(args: Route.HeadersArgs): Headers {
  const all = new Headers(keepRetryAfter(args));
  all.set('Cache-Control', 'private, no-store');
  return all;
}

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(t`The card for ${{ petName: loaderData.page.saved.petName }}`);
}

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<{ practice: Practice; page: DeskPageView }> {
  const ctx = getRequestContext(context);
  const page = await requireWaitingPage(ctx, params.handoverId);
  return { practice: page.staff.practice, page: await readDeskPage(ctx, page) };
}

export async function action({ params, request, context }: Route.ActionArgs): Promise<DeskPageResponse> {
  const ctx = getRequestContext(context);
  return submitDeskPage(ctx, await requireWaitingPage(ctx, params.handoverId), request);
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<DeskPageReply | DeskPageResponse> {
  const intent = textOf(await request.clone().formData(), 'intent');
  return submitSafely<DeskPageReply, DeskPageReply>(serverAction, (message) => ({
    intent,
    problem: message || unexpectedError(),
  }));
}

export default function DeskPage({
  loaderData: { practice, page },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <PracticeFrame practice={practice}>
      <DeskPageScreen key={page.id} page={page} reply={actionData} />
    </PracticeFrame>
  );
}
