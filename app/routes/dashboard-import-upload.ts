import { visitOf } from '~/features/accounts/visit.server';
import { receiveCopy } from '~/features/copies/import/receive-copy.server';
import type { Route } from './+types/dashboard-import-upload';

/** Where the import form's script posts, so that it can show progress. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const received = await receiveCopy(visitOf(context), request);
  return 'ids' in received
    ? Response.json(received)
    : Response.json({ message: received.message }, received.init);
}
