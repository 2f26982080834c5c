import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { calendarFile } from '~/features/keepsakes/remembrance/calendar-file.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/calendar';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return calendarFile(ctx, await requireDataGrant(ctx, params.id, 'edit'));
}
