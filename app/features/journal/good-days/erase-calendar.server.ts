import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { refuseIfHandedOver } from '~/features/memorials/change-memorial.server';
import type { Calendar } from './good-days';
import { readCalendars } from './read-calendars.server';

/** Their own days, and for the page's owner also those of someone who is no longer there to erase them. */
export function canErase(grant: Grant<'edit'>, { isMine, role }: Calendar): boolean {
  return isMine || (role === 'former' && grant.can('own'));
}

/** False if they are not this person's to erase. Days that are already gone count as erased. */
export async function eraseCalendar(ctx: RequestContext, grant: Grant<'edit'>, id: string): Promise<boolean> {
  const calendar = (await readCalendars(ctx, grant, [])).find((one) => one.id === id);
  // Under a giver's grant, the new owner would look like a former co-owner.
  await refuseIfHandedOver(ctx.db, grant);
  if (!calendar) return true;
  if (!canErase(grant, calendar)) return false;
  await ctx.db.deleteFrom('good_day_calendars').where('id', '=', id).execute();
  return true;
}
