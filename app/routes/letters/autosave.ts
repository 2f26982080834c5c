import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { readLetterSave } from '~/features/journal/letters/saving/letter-save';
import { finishLetter, saveLetter } from '~/features/journal/letters/saving/save-letter.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/autosave';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const save = readLetterSave(form);
  const reply = await (form.has('finish')
    ? finishLetter(ctx, params.id, save)
    : saveLetter(ctx, params.id, save, 'autosave'));
  return Response.json(reply, { headers: letterHeaders() });
}
