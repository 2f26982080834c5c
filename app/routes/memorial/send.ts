import { redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { submitSend } from '~/features/sharing/send/submit-send.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm } from '~/lib/form';
import type { Route } from './+types/send';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  const result = await submitSend(ctx, grant, await readForm(request));
  if ('message' in result) return Response.json({ message: result.message }, result.init);
  return isScriptRequest(request) ? Response.json(result) : redirect(result.next, 303);
}
