import { getRequestContext } from '~/features/accounts/visit.server';
import {
  makeMainPhoto,
  removeFromAlbum,
  veiledMainPhotoMessage,
} from '~/features/media/arrange-photos.server';
import { listOwnPhotos } from '~/features/media/list-own-photos.server';
import { redirectToPhotoForm } from '~/features/media/photo-form-reply.server';
import { isUuid } from '~/features/memorials/custom-url';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { isScriptRequest } from '~/lib/fetch-json';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/memorial-photos';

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
