import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { isCalendarOpen } from '~/features/journal/good-days/read-calendars.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import { readOfferStatus } from '~/features/sharing/handover/giving/read-offer.server';
import { keptInvitationName } from '~/features/sharing/invitations/invitation';
import { whyCannotEmailInvitations } from '~/features/sharing/invitations/invite.server';
import { readInvitees } from '~/features/sharing/invitations/invitees.server';
import { readPracticeChoices } from '~/features/sharing/prepared-by/read-practice-choices.server';
import type { SharingPage, SharingReply } from '~/features/sharing/sharing';
import { SharingSettings } from '~/features/sharing/sharing-settings';
import { submitSharing } from '~/features/sharing/submit-sharing.server';
import { keptInput } from '~/lib/browser/kept-input';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/sharing';

type ActionResult = ReturnType<typeof data<SharingReply>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Family and sharing`);
}

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<SharingPage & { pagePhase: Phase }> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/sharing', params));
  const { id, name, phase, privacy, hasPassword, guestPosts } = grant.memorial;
  const owner = grant.grantFor('creditPractice');

  return {
    memorialId: id,
    petName: name,
    phase,
    pagePhase: phase,
    viewPath: sharePath(grant.memorial),
    privacy,
    hasPassword,
    guestPosts,
    hasCalendar: await isCalendarOpen(ctx.db, grant),
    isOwner: grant.can('invite'),
    handover: await readOfferStatus(ctx.db, grant),
    wasHandedOver: grant.memorial.handoverCount > 0,
    hasPractice: owner !== null && (await readPracticeChoices(ctx.db, owner)) !== null,
    circle: await readInvitees(ctx, grant),
    asksName: !ctx.account?.name,
    mailBarrier: await whyCannotEmailInvitations(ctx),
  };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/sharing', params));
  return data(...(await submitSharing(ctx, grant, await readForm(request))));
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SharingReply | ActionResult> {
  const sent = await request.clone().formData();
  const form = textOf(sent, 'kind') || 'password';
  const reply = await submitSafely(serverAction, (message): SharingReply => ({
    form,
    problem: message || unexpectedError(),
  }));
  const keptAs = keptInvitationName(textOf(sent, 'memorial'), form);
  if (sent.get('intent') === 'email' && 'done' in reply) keptInput(keptAs).clear();
  if ('link' in reply) keptInput(`${keptAs}.label`).clear();
  return reply;
}

export default function Sharing({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <SharingSettings page={loaderData} reply={actionData} />;
}
