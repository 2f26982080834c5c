import { getRequestContext } from '~/features/accounts/visit.server';
import { receiveImport } from '~/features/copies/import/receive-copy.server';
import type { Route } from './+types/dashboard-import-upload';

/** Where the import form's script posts, so that it can show progress. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const received = await receiveImport(getRequestContext(context), request);
  return 'ids' in received
    ? Response.json(received)
    : Response.json({ message: received.message }, received.init);
}
