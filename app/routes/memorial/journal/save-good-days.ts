import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { isCalendarOpen } from '~/features/journal/good-days/read-calendars.server';
import { saveGoodDays } from '~/features/journal/good-days/saving/save-good-days.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import { readForm } from '~/lib/form';
import type { Route } from './+types/save-good-days';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  if (!(await isCalendarOpen(ctx.db, grant)))
    return Response.json({ message: t`This page no longer has a calendar.` }, { status: 404 });
  const saved = await saveGoodDays(ctx, grant, await readForm(request));
  return 'message' in saved ? Response.json({ message: saved.message }, saved.init) : Response.json(saved);
}
