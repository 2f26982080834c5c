import { visitOf } from '~/features/accounts/visit.server';
import { serveFile } from '~/features/media/serve-file.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { writersOf } from '~/features/tributes/writer.server';
import { onlyAsFile } from '~/platform/http/only-as-file.server';
import type { Route } from './+types/memorial-file';

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'seeFiles');
  onlyAsFile(request);
  return serveFile(visit, grant, request, params, writersOf(visit));
}
