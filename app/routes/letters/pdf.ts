import { href } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { sendLettersPdf } from '~/features/keepsakes/print/letters/send-letters-pdf.server';
import { rejectRouterDataRequest } from '~/platform/http/reject-router-data-request.server';
import type { Route } from './+types/pdf';

export function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const writer = requireAccount(ctx, href('/letters'));
  rejectRouterDataRequest(request);
  return sendLettersPdf(ctx, writer, request);
}
