import { getRequestContext } from '~/features/accounts/visit.server';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { serveCard } from '~/features/share-card/serve-card.server';
import type { Route } from './+types/memorial-share-card';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return serveCard(ctx, await requireDataGrant(ctx, params.id, 'seeShareCard'), request);
}
