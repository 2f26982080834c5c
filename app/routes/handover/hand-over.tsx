import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { PrintCardForm } from '~/features/keepsakes/print/handover/print-card-form';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { GivingReply, GivingView } from '~/features/sharing/handover/giving/giving';
import { GivingPage } from '~/features/sharing/handover/giving/giving-page';
import { updateKeptWords, wordsIn } from '~/features/sharing/handover/giving/keep-words';
import { submitGiving } from '~/features/sharing/handover/giving/submit-giving.server';
import { viewGiving } from '~/features/sharing/handover/giving/view-giving.server';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/hand-over';

type ActionResult = ReturnType<typeof data<GivingReply>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Hand this page over`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<GivingView> {
  const ctx = getRequestContext(context);
  const here = href('/memorial/:id/hand-over', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'invite', here);
  // Typed words are kept under the id.
  if (params.id !== grant.memorial.id)
    throw redirect(href('/memorial/:id/hand-over', { id: grant.memorial.id }));
  return viewGiving(ctx, grant);
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const here = href('/memorial/:id/hand-over', params);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'invite', here);
  const refusal = await submitGiving(ctx, grant, await readForm(request));
  if (refusal) return data(...refusal);
  throw redirect(here);
}

export async function clientAction({
  request,
  params,
  serverAction,
}: Route.ClientActionArgs): Promise<GivingReply | ActionResult> {
  const sent = await request.clone().formData();
  return submitSafely(
    serverAction,
    (message): GivingReply => ({
      problem: message || unexpectedError(),
      ...(!sent.has('linkVersion') && { typed: wordsIn(sent) }),
    }),
    (to) => {
      if (to === href('/memorial/:id/hand-over', params)) updateKeptWords(params.id, sent);
    },
  );
}

export default function HandOver({ loaderData: view, actionData }: Route.ComponentProps): ReactNode {
  const printCard = <PrintCardForm memorialId={view.memorialId} undrawable={view.undrawable} />;
  return <GivingPage view={view} reply={actionData} printCard={printCard} />;
}
