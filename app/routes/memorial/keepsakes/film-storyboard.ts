import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readFilmOnPage } from '~/features/keepsakes/film/on-page/read-film-on-page.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/film-storyboard';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const film = await readFilmOnPage(ctx, await requireDataGrant(ctx, params.id, 'view'));
  if (!film) throw Response.json({ message: t`There is no film on this page.` }, { status: 404 });
  return Response.json(film, { headers: { 'Cache-Control': 'no-store' } });
}
