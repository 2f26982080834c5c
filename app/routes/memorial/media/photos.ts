import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readAlbum } from '~/features/media/album/read-album.server';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { redirectToPhotoForm } from '~/features/media/photo-manager/redirect-to-photo-form.server';
import { submitPhotoChange } from '~/features/media/photo-manager/submit-photo-change.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm } from '~/lib/form';
import type { Route } from './+types/photos';

/** With `?page`, a page of the photos that can be the main one. */
export async function loader({ params, context, url }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'arrangeMedia');
  const page = url.searchParams.get('page');
  return Response.json(
    await (page ? readAlbum(ctx, grant, { page, stillsOnly: true }) : listOwnPhotos(ctx, grant)),
  );
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'arrangeMedia');
  const problem = await submitPhotoChange(ctx, grant, await readForm(request));
  if (problem) return Response.json({ message: problem.message }, { status: problem.status });
  return isScriptRequest(request)
    ? Response.json(await listOwnPhotos(ctx, grant))
    : redirectToPhotoForm(grant.memorial);
}
