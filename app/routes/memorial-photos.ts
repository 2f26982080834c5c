import { visitOf } from '~/features/accounts/visit.server';
import { makeMainPhoto, removePhoto, veiledIsNeverMain } from '~/features/media/arrange-photos.server';
import { listOwnPhotos } from '~/features/media/list-own-photos.server';
import { backToPhotos } from '~/features/media/photo-form-reply.server';
import { isUuid } from '~/features/memorials/custom-url';
import { requireData } from '~/features/memorials/require-grant.server';
import { isScripted } from '~/lib/fetch-json';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/memorial-photos';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'arrangeMedia');
  const form = await readForm(request);
  const photoId = textOf(form, 'photo');
  const intent = textOf(form, 'intent');

  if (!isUuid(photoId) || !['remove', 'main'].includes(intent)) {
    return Response.json({ message: 'Please choose a photo, and what to do with it.' }, { status: 400 });
  }
  if (intent === 'remove') await removePhoto(visit, grant, photoId);
  else if (!(await makeMainPhoto(visit, grant, photoId)))
    return Response.json({ message: veiledIsNeverMain }, { status: 422 });
  return isScripted(request)
    ? Response.json(await listOwnPhotos(visit, grant))
    : backToPhotos(grant.memorial);
}
