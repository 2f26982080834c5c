import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readLetterSave } from '~/features/journal/letters/saving/letter-save';
import { saveLetter } from '~/features/journal/letters/saving/save-letter.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/autosave';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const save = readLetterSave(await readForm(request));
  const reply = await saveLetter(getRequestContext(context), params.id, save, 'autosave');
  return Response.json(reply, { headers: { 'Cache-Control': 'private, no-store' } });
}
