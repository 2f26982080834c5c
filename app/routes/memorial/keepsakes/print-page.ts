import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { sendPage } from '~/features/keepsakes/print/preview/send-page.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/print-page';

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return sendPage(ctx, await requireDataGrant(ctx, params.id, 'edit'), params, request);
}
