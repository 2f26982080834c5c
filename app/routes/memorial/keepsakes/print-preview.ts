import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { readPrintView } from '~/features/keepsakes/print/read-print-view.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/print-preview';

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  return Response.json(await readPrintView(ctx, grant, params.keepsake, new URL(request.url).searchParams));
}
