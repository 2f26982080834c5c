import type { ReactNode } from 'react';
import { data, type MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { readCircle } from '~/features/family/circle.server';
import { mailBarrier } from '~/features/family/invite.server';
import type { SharingPage, SharingReply } from '~/features/family/sharing';
import { SharingSettings } from '~/features/family/sharing-settings';
import { submitSharing } from '~/features/family/submit-sharing.server';
import { sharePath } from '~/features/memorials/memorial';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { unlistedMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/memorial-sharing';

type Answer = ReturnType<typeof data<SharingReply>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Family and sharing');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<SharingPage> {
  const visit = visitOf(context);
  const grant = await requireOwnerPage(visit, params.id, 'edit', 'sharing');
  const { id, name, privacy, hasPassword } = grant.memorial;
  const owner = grant.also('invite');
  return {
    memorialId: id,
    petName: name,
    viewPath: sharePath(grant.memorial),
    privacy,
    hasPassword,
    circle: owner && (await readCircle(visit, owner)),
    mailBarrier: mailBarrier(visit),
  };
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Answer> {
  const visit = visitOf(context);
  const grant = await requireOwnerPage(visit, params.id, 'edit', 'sharing');
  return data(...(await submitSharing(visit, grant, await readForm(request))));
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SharingReply | Answer> {
  const form = textOf(await request.clone().formData(), 'kind') || 'password';
  return submitSafely(serverAction, (message): SharingReply => ({
    form,
    problem: message || unexpectedError,
  }));
}

export default function Sharing({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <SharingSettings page={loaderData} reply={actionData} />;
}
