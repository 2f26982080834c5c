import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { serveCard } from '~/features/sharing/link-preview/serve-share-card.server';
import type { Route } from './+types/share-card';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return serveCard(ctx, await requireDataGrant(ctx, params.id, 'seeShareCard'), request);
}
