import { getRequestContext } from '~/features/accounts/visit.server';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { qrCodeOf, qrCodeSvg } from '~/features/printing/qr-code.server';
import type { Route } from './+types/memorial-qr-code';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  return new Response(qrCodeSvg(await qrCodeOf(ctx, grant)), {
    headers: {
      'Content-Type': 'image/svg+xml',
      'Content-Disposition': 'attachment; filename="memorial-qr-code.svg"',
    },
  });
}
