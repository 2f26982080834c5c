import { getRequestContext } from '~/features/accounts/visit.server';
import { requireDataGrant } from '~/features/memorials/require-grant.server';
import { calendarFile } from '~/features/remembrance/calendar.server';
import type { Route } from './+types/memorial-calendar';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return calendarFile(ctx, await requireDataGrant(ctx, params.id, 'edit'));
}
