import { href, redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { isCalendarOpen } from './read-calendars.server';

/** For a page or a download. Where there is no calendar, an owner is led to the pet's page. */
export async function requireCalendar(ctx: RequestContext, id: string): Promise<Grant<'edit'>> {
  const grant = await requireSignedInPageGrant(ctx, id, 'edit', href('/memorial/:id/good-days', { id }));
  if (!(await isCalendarOpen(ctx.db, grant))) throw redirect(href('/memorial/:id', { id }));
  return grant;
}
