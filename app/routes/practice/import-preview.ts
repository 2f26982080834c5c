import { t } from '@lingui/core/macro';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { previewFile } from '~/features/practices/import/preview-file.server';
import type { Route } from './+types/import-preview';

/** Where the page's script sends the file. It is not the page's own action, so that the upload can show its progress. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const staff = await findStaff(ctx);
  if (staff?.practice.status !== 'active')
    return Response.json(
      { message: t`You are not signed in at an open desk. Please reload this page.` },
      { status: 403 },
    );
  const result = await previewFile(ctx, staff, request);
  return 'message' in result
    ? Response.json({ message: result.message }, result.init)
    : Response.json(result.preview, { headers: { 'Cache-Control': 'no-store' } });
}
