import { getRequestContext } from '~/features/accounts/visit.server';
import { readDraftSave, saveDraft } from '~/features/wizard/save-draft.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/create-draft';

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const { outcome } = await saveDraft(getRequestContext(context), readDraftSave(await readForm(request)));
  return Response.json({ outcome });
}
