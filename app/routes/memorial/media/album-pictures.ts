import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readAlbum } from '~/features/media/album/read-album.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/album-pictures';

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'view');
  const wanted = { page: url.searchParams.get('page'), stillsOnly: url.searchParams.has('stills') };
  return Response.json(await readAlbum(ctx, grant, wanted));
}
