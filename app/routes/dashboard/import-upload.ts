import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { receiveImport } from '~/features/keepsakes/import/receive-import.server';
import type { Route } from './+types/import-upload';

/** Where the import form's script posts, so that it can show progress. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const received = await receiveImport(getRequestContext(context), request);
  return 'ids' in received
    ? Response.json(received)
    : Response.json({ message: received.message }, received.init);
}
