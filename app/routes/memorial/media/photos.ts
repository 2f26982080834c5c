import { getRequestContext } from '~/features/accounts/session/request-context.server';
import {
  makeMainPhoto,
  removeFromAlbum,
  veiledMainPhotoMessage,
} from '~/features/media/album/editing/main-photo-and-removal.server';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { redirectToPhotoForm } from '~/features/media/photo-manager/redirect-to-photo-form.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/photos';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'arrangeMedia');
  const form = await readForm(request);
  const photoId = textOf(form, 'photo');
  const intent = textOf(form, 'intent');

  if (!isUuid(photoId) || !['remove', 'main'].includes(intent)) {
    return Response.json({ message: 'Please choose a photo, and what to do with it.' }, { status: 400 });
  }
  if (intent === 'remove') await removeFromAlbum(ctx, grant, photoId);
  else if (!(await makeMainPhoto(ctx, grant, photoId)))
    return Response.json({ message: veiledMainPhotoMessage }, { status: 422 });
  return isScriptRequest(request)
    ? Response.json(await listOwnPhotos(ctx, grant))
    : redirectToPhotoForm(grant.memorial);
}
