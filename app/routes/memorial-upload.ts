import { visitOf } from '~/features/accounts/visit.server';
import { addPhoto, type AddedPhoto } from '~/features/media/add-photo.server';
import { maxPhotoBytes, wizardPhotoCount } from '~/features/media/limits';
import { backToPhotos } from '~/features/media/photo-form-reply.server';
import { receiveFiles, UnreadableUploadError } from '~/features/media/receive-files.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { isScripted } from '~/lib/fetch-json';
import { truncate } from '~/lib/text';
import { notify } from '~/platform/http/notices.server';
import type { Route } from './+types/memorial-upload';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'arrangeMedia');
  const limits = { fileBytes: maxPhotoBytes, files: wizardPhotoCount };

  const results: AddedPhoto[] = [];
  try {
    await receiveFiles(visit.config, request, limits, async (files) => {
      for (const file of files) results.push(await addPhoto(visit, grant, file));
    });
  } catch (error) {
    if (!(error instanceof UnreadableUploadError)) throw error;
    if (isScripted(request)) return Response.json({ message: error.message }, { status: 400 });
    results.push({ refusal: { title: 'Not uploaded', description: error.message } });
  }
  if (isScripted(request)) return Response.json({ results });

  const refused = results.flatMap((result) => result.refusal ?? []);
  if (refused[0]) {
    const description = truncate([...new Set(refused.map((refusal) => refusal.description))].join(' '), 400);
    notify(visit.cookies, { title: refused[0].title, description, tone: 'error' });
  }
  return backToPhotos(grant.memorial);
}
