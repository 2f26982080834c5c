import { visitOf } from '~/features/accounts/visit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { qrCodeOf, qrCodeSvg } from '~/features/printing/qr-code.server';
import type { Route } from './+types/memorial-qr-code';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'edit');
  return new Response(qrCodeSvg(await qrCodeOf(visit, grant)), {
    headers: {
      'Content-Type': 'image/svg+xml',
      'Content-Disposition': 'attachment; filename="memorial-qr-code.svg"',
    },
  });
}
