import { visitOf } from '~/features/accounts/visit.server';
import { beginUpload } from '~/features/media/upload/resumable-upload.server';
import { countUpload } from '~/features/media/upload/upload-limit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { readForm, textOf } from '~/lib/form';
import type { Route } from './+types/memorial-uploads';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'addMedia');
  await countUpload(visit);
  const form = await readForm(request);
  const bytes = Number(textOf(form, 'bytes'));
  if (!Number.isSafeInteger(bytes) || bytes < 1)
    return Response.json({ message: 'That file is empty.' }, { status: 400 });
  return Response.json(
    await beginUpload(visit, grant, { name: textOf(form, 'name'), type: textOf(form, 'type'), bytes }),
  );
}
