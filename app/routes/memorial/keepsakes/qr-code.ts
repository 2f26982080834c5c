import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { attachmentNamed, printFileName } from '~/features/keepsakes/print/print-file-name.server';
import { qrCodeOf, qrCodeSvg } from '~/features/keepsakes/print/qr-code.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/qr-code';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  return new Response(qrCodeSvg(await qrCodeOf(ctx, grant)), {
    headers: {
      'Content-Type': 'image/svg+xml',
      'Content-Disposition': attachmentNamed(printFileName(grant.memorial, 'qr-code.svg')),
    },
  });
}
