import { href } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { sendPdf } from '~/features/keepsakes/print/send-pdf.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/print-pdf';

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const { search } = new URL(request.url);
  // If the session has expired, signing in leads back to the preview, with the typed message kept.
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    href('/memorial/:id/print/:keepsake', params) + search,
  );
  return sendPdf(ctx, grant, params.keepsake, request);
}
