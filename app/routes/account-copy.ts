import { requireAccount } from '~/features/accounts/require-account.server';
import { visitOf } from '~/features/accounts/visit.server';
import { downloadAccount } from '~/features/copies/download-account.server';
import type { Route } from './+types/account-copy';

export function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  return downloadAccount(visit, requireAccount(visit, '/account'), request);
}
