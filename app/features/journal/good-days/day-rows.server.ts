import type { Insertable, Selectable } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { isBlankEntry, type MarkedDay } from './good-days';

type DayRow = Pick<Selectable<Tables['good_days']>, 'date' | 'mood' | 'note' | 'ticks'>;

export function dayFromRow({ date, mood, note, ticks }: DayRow): MarkedDay {
  return { date, mood, note, ticks: JSON.parse(ticks) as string[] };
}

export function rowFromDay(
  calendarId: string,
  { date, mood, note, ticks }: MarkedDay,
): Insertable<Tables['good_days']> {
  return { calendar_id: calendarId, date, mood, note, ticks: JSON.stringify(ticks), updated_at: timestamp() };
}

/** A day with nothing left in it has no row. */
export async function writeDay(transaction: Database, calendarId: string, day: MarkedDay): Promise<void> {
  if (isBlankEntry(day)) {
    await transaction
      .deleteFrom('good_days')
      .where((eb) => eb.and({ calendar_id: calendarId, date: day.date }))
      .execute();
    return;
  }
  const row = rowFromDay(calendarId, day);
  await transaction
    .insertInto('good_days')
    .values(row)
    .onConflict((conflict) => conflict.columns(['calendar_id', 'date']).doUpdateSet(row))
    .execute();
}
