import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readAlbum } from '~/features/media/album/read-album.server';
import { featuredCount } from '~/features/media/limits';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Route } from './+types/album-pictures';

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'view');
  const first = url.searchParams.get('first')?.split(',', featuredCount).filter(isUuid) ?? [];
  const wanted = { page: url.searchParams.get('page'), stillsOnly: url.searchParams.has('stills'), first };
  return Response.json(await readAlbum(ctx, grant, wanted));
}
