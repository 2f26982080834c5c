import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { beginUpload } from '~/features/media/upload/resumable/begin-upload.server';
import { enforceUploadRateLimit } from '~/features/media/upload/upload-rate-limit.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/begin-resumable-upload';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'addMedia');
  await enforceUploadRateLimit(ctx);
  const form = await readForm(request);
  const bytes = Number(textOf(form, 'bytes'));
  if (!Number.isSafeInteger(bytes) || bytes < 1)
    return Response.json({ message: 'That file is empty.' }, { status: 400 });
  return Response.json(
    await beginUpload(ctx, grant, { name: textOf(form, 'name'), type: textOf(form, 'type'), bytes }),
  );
}
