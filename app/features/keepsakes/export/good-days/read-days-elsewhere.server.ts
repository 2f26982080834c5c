import { calendarsOf } from '~/features/journal/good-days/account-days.server';
import { dayFromRow } from '~/features/journal/good-days/day-rows.server';
import type { MarkedDay } from '~/features/journal/good-days/good-days';
import type { Database } from '~/platform/database/database.server';

/** An account's own days on other people's pages: a list for each pet, with nothing of the page itself. */
export async function readDaysElsewhere(db: Database, accountId: string): Promise<MarkedDay[][]> {
  const rows = await calendarsOf(db, accountId)
    .innerJoin('memorials', 'memorials.id', 'good_day_calendars.memorial_id')
    .innerJoin('good_days', 'calendar_id', 'good_day_calendars.id')
    .selectAll('good_days')
    .where('owner_id', '!=', accountId)
    .orderBy('date')
    .execute();
  const calendarIds = new Set(rows.map(({ calendar_id }) => calendar_id));
  return [...calendarIds].map((id) => rows.filter(({ calendar_id }) => calendar_id === id).map(dayFromRow));
}
