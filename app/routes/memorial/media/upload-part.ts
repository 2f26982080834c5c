import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { placeCapture } from '~/features/media/capture/place-capture.server';
import { findUpload } from '~/features/media/upload/resumable/begin-upload.server';
import { continueUpload } from '~/features/media/upload/resumable/continue-upload.server';
import { finishUpload } from '~/features/media/upload/resumable/finish-upload.server';
import { requireUploadGrant } from '~/features/media/upload/resumable/require-upload-grant.server';
import { deleteUpload } from '~/features/media/upload/resumable/upload-parts.server';
import { countFileInZip } from '~/features/media/upload/upload-rate-limit.server';
import { albumContributor } from '~/features/tributes/album-contributor.server';
import type { Route } from './+types/upload-part';

export async function action({ request, params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const { grant, purpose } = await requireUploadGrant(ctx, params.id, url);
  const upload = await findUpload(ctx, grant, purpose, params.uploadId);
  if (!upload) return Response.json({ message: t`It was left unfinished for too long.` }, { status: 404 });

  switch (request.method) {
    case 'HEAD':
    case 'PATCH':
      return continueUpload(ctx, upload, request);
    case 'POST': {
      if (purpose === 'memory')
        return Response.json({ message: t`This is finished by sharing its memory.` }, { status: 409 });
      const result = await finishUpload(ctx, grant, upload, {
        contributor: albumContributor(ctx, grant),
        countUpload: () => countFileInZip(ctx),
        inSteps: url.searchParams.has('steps'),
        photosOnly: url.searchParams.has('photos'),
      });
      await placeCapture(ctx, grant, url.searchParams, result);
      return result
        ? Response.json(result)
        : Response.json({ message: t`Part of it has not arrived.` }, { status: 409 });
    }
    case 'DELETE':
      await deleteUpload(ctx.db, upload);
      return new Response(null, { status: 204 });
    default:
      return new Response(null, { status: 405, headers: { Allow: 'HEAD, PATCH, POST, DELETE' } });
  }
}

export const loader = action;
