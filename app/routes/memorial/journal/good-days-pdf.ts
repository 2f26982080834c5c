import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { requireCalendar } from '~/features/journal/good-days/require-calendar.server';
import { sendDaysPdf } from '~/features/keepsakes/print/good-days/send-days-pdf.server';
import type { Route } from './+types/good-days-pdf';

export async function loader({ params, request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return sendDaysPdf(ctx, await requireCalendar(ctx, params.id), request);
}
