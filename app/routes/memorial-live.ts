import { getRequestContext } from '~/features/accounts/visit.server';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { openTributeStream } from '~/features/tributes/live/watch-memorial.server';
import type { Route } from './+types/memorial-live';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return openTributeStream(ctx, await requireDataGrant(ctx, params.id, 'view'), request);
}
