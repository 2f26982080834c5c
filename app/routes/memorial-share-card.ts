import { visitOf } from '~/features/accounts/visit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { serveCard } from '~/features/share-card/serve-card.server';
import type { Route } from './+types/memorial-share-card';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  return serveCard(visit, await requireData(visit, params.id, 'seeShareCard'), request);
}
