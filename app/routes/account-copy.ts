import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/visit.server';
import { downloadAccountExport } from '~/features/copies/download-account.server';
import type { Route } from './+types/account-copy';

export function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return downloadAccountExport(ctx, requireAccount(ctx, '/account'), request);
}
