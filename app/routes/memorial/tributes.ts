import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { readWall } from '~/features/tributes/memories/read-wall.server';
import { receiveTribute } from '~/features/tributes/receive-tribute.server';
import type { Route } from './+types/tributes';

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'view');
  const list = url.searchParams.get('list') === 'dedications' ? 'dedications' : 'wall';
  return Response.json(await readWall(ctx, grant, list, url.searchParams.get('before')));
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const { reply, init } = await receiveTribute(getRequestContext(context), params.id, request);
  return Response.json(reply.failure ?? reply, init);
}
