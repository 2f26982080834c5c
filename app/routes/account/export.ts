import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { downloadAccountExport } from '~/features/keepsakes/export/download-account-export.server';
import type { Route } from './+types/export';

export function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return downloadAccountExport(ctx, requireAccount(ctx, '/account'), request);
}
