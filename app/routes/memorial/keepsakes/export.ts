import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { downloadMemorialExport } from '~/features/keepsakes/export/download-memorial-export.server';
import { exportForms } from '~/features/keepsakes/export/export-format';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/export';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const asked = new URL(request.url).searchParams.get('form') ?? 'complete';
  const grant =
    asked === 'complete'
      ? await requireSignedInPageGrant(ctx, params.id, 'download', href('/memorial/:id/keepsakes', params))
      : await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/keepsakes', params));
  const form = exportForms.find((known) => known === asked);
  // A mistyped "sharing" must not be answered with the originals.
  if (!form) return new Response(t`The form of a copy is either "complete" or "sharing".`, { status: 400 });
  return downloadMemorialExport(ctx, grant, request, form);
}
