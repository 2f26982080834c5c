import { visitOf } from '~/features/accounts/visit.server';
import { receiveCopy } from '~/features/copies/import/receive-copy.server';
import type { Route } from './+types/dashboard-import-upload';

/** Where the import form's script posts, so that it can show progress. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  if (!visit.account) return Response.json({ message: 'Please sign in and try again.' }, { status: 401 });
  const received = await receiveCopy(visit, visit.account.id, request);
  return 'ids' in received
    ? Response.json(received)
    : Response.json({ message: received.message }, received.init);
}
