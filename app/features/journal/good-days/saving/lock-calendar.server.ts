import { randomUUID } from 'node:crypto';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { maxCalendars } from '../limits';

/**
 * Gives the id of this person's calendar, which is begun if need be, or null if the page has no room for another. One
 * person's saves then run in turn. The memorial is not locked, since that would change its page's version.
 */
export async function lockCalendar(
  transaction: Database,
  { memorial }: Grant<'edit'>,
  userId: string,
  timeZone: string | null,
): Promise<string | null> {
  const begun = await transaction
    .selectFrom('good_day_calendars')
    .select('user_id')
    .where('memorial_id', '=', memorial.id)
    .execute();
  if (begun.length >= maxCalendars && !begun.some(({ user_id }) => user_id === userId)) return null;

  const { id } = await transaction
    .insertInto('good_day_calendars')
    .values({
      id: randomUUID(),
      memorial_id: memorial.id,
      user_id: userId,
      time_zone: timeZone,
      created_at: timestamp(),
    })
    .onConflict((conflict) =>
      conflict
        .columns(['memorial_id', 'user_id'])
        .doUpdateSet((eb) => ({ time_zone: timeZone ?? eb.ref('good_day_calendars.time_zone') })),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
