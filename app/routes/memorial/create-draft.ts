import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readDraftSave, saveDraft } from '~/features/editor/wizard/drafts/save-draft.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/create-draft';

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const { outcome } = await saveDraft(getRequestContext(context), readDraftSave(await readForm(request)));
  return Response.json({ outcome });
}
