import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireBookList } from '~/features/keepsakes/print/book/choosing/book-choices';
import { tooManyChangesMessage } from '~/features/keepsakes/print/book/choosing/chooser-view';
import { savePicks } from '~/features/keepsakes/print/book/choosing/save-picks.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { readForm } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import type { Route } from './+types/save-book-choices';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  const saved = await savePicks(ctx, grant, requireBookList(params.list), await readForm(request));
  return 'wait' in saved
    ? Response.json({ message: tooManyChangesMessage(saved.wait) }, tooManyRequests(saved))
    : Response.json(saved);
}
