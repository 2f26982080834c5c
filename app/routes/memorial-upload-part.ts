import { visitOf } from '~/features/accounts/visit.server';
import { continueUpload } from '~/features/media/upload/continue-upload.server';
import { finishUpload } from '~/features/media/upload/finish-upload.server';
import { findUpload } from '~/features/media/upload/resumable-upload.server';
import { forgetUpload } from '~/features/media/upload/upload-parts.server';
import { requireData } from '~/features/memorials/require-grant.server';
import type { Route } from './+types/memorial-upload-part';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'addMedia');
  const upload = await findUpload(visit, grant, params.uploadId);
  if (!upload) return Response.json({ message: 'It was left unfinished for too long.' }, { status: 404 });

  switch (request.method) {
    case 'HEAD':
    case 'PATCH':
      return continueUpload(visit, upload, request);
    case 'POST': {
      const result = await finishUpload(visit, grant, upload);
      return result
        ? Response.json(result)
        : Response.json({ message: 'Part of it has not arrived.' }, { status: 409 });
    }
    case 'DELETE':
      await forgetUpload(visit.db, upload);
      return new Response(null, { status: 204 });
    default:
      return new Response(null, { status: 405, headers: { Allow: 'HEAD, PATCH, POST, DELETE' } });
  }
}

export const loader = action;
