import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { openTributeStream } from '~/features/tributes/live/open-tribute-stream.server';
import type { Route } from './+types/live';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return openTributeStream(ctx, await requireDataGrant(ctx, params.id, 'view'), request);
}
