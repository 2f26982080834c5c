import { visitOf } from '~/features/accounts/visit.server';
import { downloadCopy } from '~/features/copies/download-copy.server';
import { copyForms } from '~/features/copies/format';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import type { Route } from './+types/memorial-copy';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  const asked = new URL(request.url).searchParams.get('form') ?? 'complete';
  const grant =
    asked === 'complete'
      ? await requireOwnerPage(visit, params.id, 'download', 'keepsakes')
      : await requireOwnerPage(visit, params.id, 'edit', 'keepsakes');
  const form = copyForms.find((known) => known === asked);
  // A mistyped "sharing" must not be answered with the originals.
  if (!form) return new Response('The form of a copy is either "complete" or "sharing".', { status: 400 });
  return downloadCopy(visit, grant, request, form);
}
