import { visitOf } from '~/features/accounts/visit.server';
import type { Added } from '~/features/media/add-to-album.server';
import { backToPhotos } from '~/features/media/photo-form-reply.server';
import { UnreadableUploadError } from '~/features/media/receive-files.server';
import { receiveFormUpload } from '~/features/media/upload/receive-form-upload.server';
import { countUpload } from '~/features/media/upload/upload-limit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { isScripted } from '~/lib/fetch-json';
import { storeAwayMessage } from '~/lib/notice';
import { truncate } from '~/lib/text';
import { notify } from '~/platform/http/notices.server';
import { StoreAwayError } from '~/platform/storage/file-store.server';
import type { Route } from './+types/memorial-upload';

/** Takes photos for the wizard and the edit form, or with `?album` any kind of file and any number. */
export async function action({ request, params, context, url }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'addMedia');
  await countUpload(visit);
  const toAlbum = url.searchParams.has('album');

  let results: Added[];
  try {
    results = await receiveFormUpload(visit, grant, request, !toAlbum);
  } catch (error) {
    // When storage is unavailable, a script gets a 503 and retries. A plain form is sent back to its page.
    const away = error instanceof StoreAwayError && !isScripted(request);
    if (!(away || error instanceof UnreadableUploadError)) throw error;
    if (isScripted(request)) return Response.json({ message: error.message }, { status: 400 });
    results = [{ refusal: { title: 'Not uploaded', description: away ? storeAwayMessage : error.message } }];
  }
  if (isScripted(request)) return Response.json({ results });

  const refused = results.flatMap((result) => result.refusal ?? []);
  if (refused[0]) {
    const description = truncate([...new Set(refused.map((refusal) => refusal.description))].join(' '), 400);
    notify(visit.cookies, { title: refused[0].title, description, tone: 'error' });
  }
  return backToPhotos(grant.memorial, toAlbum);
}
