import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import {
  readStopLink,
  stopFollowing,
  type FollowerLink,
} from '~/features/notifications/followers/follower-links.server';
import { FollowerPage } from '~/features/notifications/followers/follower-page';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/stop-following';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Stop these emails`);
}

/** Changes nothing, because mail scanners open every link. */
export async function loader({ params, context }: Route.LoaderArgs): Promise<FollowerLink | null> {
  return readStopLink(getRequestContext(context), params.token);
}

/** Also takes a mail provider's one-click post (RFC 8058), which has no cookie and must not be redirected. */
export async function action({ params, context }: Route.ActionArgs): Promise<null> {
  await stopFollowing(getRequestContext(context), params.token);
  return null;
}

export default function StopFollowing({ loaderData, params }: Route.ComponentProps): ReactNode {
  return <FollowerPage link={loaderData} token={params.token} purpose="stop" />;
}
