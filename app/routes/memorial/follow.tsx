import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import {
  confirmFollowing,
  readFollowerLink,
  type FollowerLink,
} from '~/features/notifications/followers/follower-links.server';
import { FollowerPage } from '~/features/notifications/followers/follower-page';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/follow';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Tell me when there is more`);
}

/** Changes nothing, because mail scanners open every link. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<FollowerLink | null>>> {
  const link = await readFollowerLink(getRequestContext(context), params.token);
  return data(link, link ? 200 : 404);
}

export async function action({ params, context, url }: Route.ActionArgs): Promise<Response> {
  await confirmFollowing(getRequestContext(context), params.token);
  return redirect(url.pathname, 303);
}

export default function Follow({ loaderData, params }: Route.ComponentProps): ReactNode {
  return <FollowerPage link={loaderData} token={params.token} purpose="confirm" />;
}
