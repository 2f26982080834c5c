import { visitOf } from '~/features/accounts/visit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { watchMemorial } from '~/features/tributes/live/watch-memorial.server';
import type { Route } from './+types/memorial-live';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  return watchMemorial(visit, await requireData(visit, params.id, 'view'), request);
}
