import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { placeCapture } from '~/features/media/capture/place-capture.server';
import { redirectToPhotoForm } from '~/features/media/photo-manager/redirect-to-photo-form.server';
import { UnreadableUploadError } from '~/features/media/upload/receive-files.server';
import { receiveFormUpload } from '~/features/media/upload/receive-form-upload.server';
import { noticeOfUpload } from '~/features/media/upload/upload-notice';
import { countFileInZip, enforceUploadRateLimit } from '~/features/media/upload/upload-rate-limit.server';
import type { UploadResult } from '~/features/media/zip/zip-report';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { albumContributor } from '~/features/tributes/album-contributor.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { storageUnavailableMessage } from '~/lib/notice';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import type { Route } from './+types/upload';

/** Takes photos for the wizard and the edit form, or with `?album` any kind of file and any number. */
export async function action({ request, params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'addMedia');
  await enforceUploadRateLimit(ctx, grant);
  const toAlbum = url.searchParams.has('album');

  let results: UploadResult[];
  try {
    results = await receiveFormUpload(ctx, grant, request, {
      photosOnly: !toAlbum,
      contributor: albumContributor(ctx, grant),
      countUpload: () => countFileInZip(ctx),
    });
  } catch (error) {
    // When storage is unavailable, a script gets a 503 and retries. A plain form is sent back to its page.
    const storageUnavailable = error instanceof StorageUnavailableError && !isScriptRequest(request);
    if (!(storageUnavailable || error instanceof UnreadableUploadError)) throw error;
    if (isScriptRequest(request)) return Response.json({ message: error.message }, { status: 400 });
    results = [
      {
        refusal: {
          title: t`Not uploaded`,
          description: storageUnavailable ? storageUnavailableMessage() : error.message,
        },
      },
    ];
  }
  await placeCapture(ctx, grant, url.searchParams, results[0]);
  if (isScriptRequest(request)) return Response.json({ results });

  const notice = noticeOfUpload(results);
  if (notice) setFlashNotice(ctx.cookies, notice);
  if (url.searchParams.has('capture'))
    return redirect(href('/memorial/:id/capture', { id: grant.memorial.id }), 303);
  return redirectToPhotoForm(grant.memorial, toAlbum);
}
