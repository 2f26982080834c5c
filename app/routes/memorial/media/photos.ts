import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { makeMainPhoto, veiledMainPhotoMessage } from '~/features/media/album/editing/main-photo.server';
import { removeFromAlbum, undoRemoval } from '~/features/media/album/editing/remove-from-album.server';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { redirectToPhotoForm } from '~/features/media/photo-manager/redirect-to-photo-form.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/photos';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return Response.json(await listOwnPhotos(ctx, await requireDataGrant(ctx, params.id, 'arrangeMedia')));
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'arrangeMedia');
  const form = await readForm(request);
  const photoId = textOf(form, 'photo');
  const intent = textOf(form, 'intent');

  if (!isUuid(photoId) || !['remove', 'restore', 'main'].includes(intent)) {
    return Response.json({ message: 'Please choose a photo, and what to do with it.' }, { status: 400 });
  }
  let problem: string | null = null;
  if (intent === 'remove') await removeFromAlbum(ctx, grant, photoId, { undoable: form.has('undoable') });
  else if (intent === 'restore') problem = await undoRemoval(ctx, grant, photoId);
  else if (!(await makeMainPhoto(ctx, grant, photoId))) problem = veiledMainPhotoMessage;
  if (problem) return Response.json({ message: problem }, { status: 422 });
  return isScriptRequest(request)
    ? Response.json(await listOwnPhotos(ctx, grant))
    : redirectToPhotoForm(grant.memorial);
}
