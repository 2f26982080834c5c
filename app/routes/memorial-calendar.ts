import { visitOf } from '~/features/accounts/visit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import { calendarFile } from '~/features/remembrance/calendar.server';
import type { Route } from './+types/memorial-calendar';

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context);
  return calendarFile(visit, await requireData(visit, params.id, 'edit'));
}
