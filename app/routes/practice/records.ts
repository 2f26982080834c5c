import { requireStaffOfAnyStatus } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { downloadRecords } from '~/features/practices/setup/download-records.server';
import type { Route } from './+types/records';

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return downloadRecords(ctx, await requireStaffOfAnyStatus(ctx, '/practice/settings'), request);
}
