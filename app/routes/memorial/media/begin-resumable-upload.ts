import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { beginUpload } from '~/features/media/upload/resumable/begin-upload.server';
import { requireUploadGrant } from '~/features/media/upload/resumable/require-upload-grant.server';
import { enforceUploadRateLimit } from '~/features/media/upload/upload-rate-limit.server';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/begin-resumable-upload';

export async function action({ request, params, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const { grant, purpose } = await requireUploadGrant(ctx, params.id, url);
  await enforceUploadRateLimit(ctx, grant);
  const form = await readForm(request);
  const bytes = Number(textOf(form, 'bytes'));
  if (!Number.isSafeInteger(bytes) || bytes < 1)
    return Response.json({ message: t`That file is empty.` }, { status: 400 });
  return Response.json(
    await beginUpload(ctx, grant, purpose, { name: textOf(form, 'name'), type: textOf(form, 'type'), bytes }),
  );
}
