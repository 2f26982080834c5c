import type { ReactNode } from 'react';
import { data, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { readInvitees } from '~/features/family/circle.server';
import { whyCannotEmailInvitations } from '~/features/family/invite.server';
import type { SharingPage, SharingReply } from '~/features/family/sharing';
import { SharingSettings } from '~/features/family/sharing-settings';
import { submitSharing } from '~/features/family/submit-sharing.server';
import { sharePath } from '~/features/memorials/memorial';
import { requireSignedInPageGrant } from '~/features/memorials/require-grant.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/memorial-sharing';

type ActionResult = ReturnType<typeof data<SharingReply>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Family and sharing');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<SharingPage> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', 'sharing');
  const { id, name, privacy, hasPassword } = grant.memorial;
  const owner = grant.grantFor('invite');
  return {
    memorialId: id,
    petName: name,
    viewPath: sharePath(grant.memorial),
    privacy,
    hasPassword,
    circle: owner && (await readInvitees(ctx, owner)),
    mailBarrier: whyCannotEmailInvitations(ctx),
  };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', 'sharing');
  return data(...(await submitSharing(ctx, grant, await readForm(request))));
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SharingReply | ActionResult> {
  const form = textOf(await request.clone().formData(), 'kind') || 'password';
  return submitSafely(serverAction, (message): SharingReply => ({
    form,
    problem: message || unexpectedError,
  }));
}

export default function Sharing({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <SharingSettings page={loaderData} reply={actionData} />;
}
