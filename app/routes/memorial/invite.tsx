import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor } from 'react-router';
import {
  generalError,
  type FormErrorData,
  type FormErrorResponse,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { prepareInvitedGuest, resumeInvitedGuest } from '~/features/accounts/guests/invited-guest.server';
import { refuseNewGuest } from '~/features/accounts/guests/start-guest.server';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext, type RequestContext } from '~/features/accounts/session/request-context.server';
import { petNameForInvitee, phaseForViewer } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import {
  isAlreadyManager,
  becomeCoOwner,
  findInvitation,
  acceptInvitationPass,
  type DeadInvitation,
} from '~/features/sharing/invitations/accept-invitation.server';
import { InvitationPage, type InvitationState } from '~/features/sharing/invitations/invitation-page';
import { readForm, textOf } from '~/lib/form';
import type { Notice } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/invite';

type LoaderResult = ReturnType<typeof data<InvitationState & { pagePhase: Phase }>>;

function welcomes(phase: Phase): Record<'helper' | 'co-owner', Notice> {
  return {
    living: {
      helper: {
        title: t`Thank you for helping`,
        description: t`Waiting stories are on the page, for you to approve or hide.`,
      },
      'co-owner': {
        title: t`You can now edit this page`,
        description: t`You will find it on your dashboard.`,
      },
    },
    memorial: {
      helper: {
        title: t`Thank you for helping`,
        description: t`Waiting memories are on the Tribute Wall, for you to approve or hide.`,
      },
      'co-owner': {
        title: t`You can now edit this memorial`,
        description: t`You will find it on your dashboard.`,
      },
    },
  }[phase];
}

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`An invitation`);
}

/** Opening an invitation does not consume it, so a mail scanner that follows the link does no harm. */
export async function loader({ params, context }: Route.LoaderArgs): Promise<LoaderResult> {
  const ctx = getRequestContext(context);
  const found = await findInvitation(ctx, params.token);
  if (found.dead) return deadLink(ctx, found);

  const { invitation } = found;
  if (invitation.kind === 'co-owner') {
    if (!ctx.account) prepareInvitedGuest(ctx);
    return data({
      signedIn: ctx.account !== null,
      petName: await petNameForInvitee(ctx.db, invitation.id),
      pagePhase: await phaseForViewer(ctx, invitation.memorialId),
    });
  }
  await acceptInvitationPass(ctx, invitation);
  if (invitation.kind === 'helper') await welcome(ctx, invitation.memorialId, 'helper');
  throw redirect(
    `${href('/memorial/:id', { id: invitation.memorialId })}${invitation.kind === 'helper' ? '#wall' : ''}`,
  );
}

export async function action({
  params,
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const ctx = getRequestContext(context);
  const asGuest = !ctx.account && textOf(await readForm(request), 'as') === 'guest';
  if (!asGuest) requireAccount(ctx, url.pathname);
  const found = await findInvitation(ctx, params.token);
  if (found.dead || found.invitation.kind !== 'co-owner') return redirect(url.pathname);

  const refusal = asGuest && (await refuseNewGuest(ctx));
  if (refusal) return formErrorResponse(refusal);
  if (!(await becomeCoOwner(ctx, ctx.account?.id, found.invitation))) return redirect(url.pathname);
  await welcome(ctx, found.invitation.memorialId, 'co-owner');
  return redirect(href('/memorial/:id', { id: found.invitation.memorialId }));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

async function welcome(ctx: RequestContext, memorialId: string, kind: 'helper' | 'co-owner'): Promise<void> {
  setFlashNotice(ctx.cookies, welcomes(await phaseForViewer(ctx, memorialId))[kind]);
}

async function deadLink(ctx: RequestContext, { dead, ended }: DeadInvitation): Promise<LoaderResult> {
  if (ended && (await resumeInvitedGuest(ctx, ended.id))) await welcome(ctx, ended.memorialId, 'co-owner');
  // A co-owner often returns through their used invitation link, so send them to the memorial.
  if (ended && (await isAlreadyManager(ctx, ended.memorialId)))
    throw redirect(href('/memorial/:id', { id: ended.memorialId }));
  // It may have been for a living pet, so it has the shell that says nothing of loss.
  return data({ dead, pagePhase: 'living' }, dead === 'unknown' ? 404 : 410);
}

export default function Invite({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <InvitationPage state={loaderData} phase={loaderData.pagePhase} problem={actionData?.message} />;
}
