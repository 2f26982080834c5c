import { t } from '@lingui/core/macro';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { dayFromRow, writeDay } from './day-rows.server';
import type { MarkedDay, Mood } from './good-days';
import { joinNotes } from './saving/day-change';

const alsoMarked = (): Record<Mood, string> => ({
  good: t`Also marked as a good day.`,
  mixed: t`Also marked as a mixed day.`,
  hard: t`Also marked as a hard day.`,
});

export function calendarsOf(
  db: Database,
  userId: string | Expression<string>,
): SelectQueryBuilder<Tables, 'good_day_calendars', object> {
  return db.selectFrom('good_day_calendars').where('good_day_calendars.user_id', '=', userId);
}

export async function hasMarkedDays(db: Database, userId: string): Promise<boolean> {
  const days = calendarsOf(db, userId).innerJoin('good_days', 'calendar_id', 'good_day_calendars.id');
  return (await days.select('date').limit(1).executeTakeFirst()) !== undefined;
}

/** For a guest who signs in to an account. Where both kept days for one pet, the two calendars become one. */
export async function transferGoodDays(transaction: Database, fromId: string, toId: string): Promise<void> {
  // The update changes nothing, and makes a save to any of these wait.
  const locked = await transaction
    .updateTable('good_day_calendars')
    .set({ user_id: sql.ref('user_id') })
    .where('user_id', 'in', [fromId, toId])
    .returningAll()
    .execute();
  for (const from of locked.filter(({ user_id }) => user_id === fromId)) {
    const into = locked.find(
      ({ user_id, memorial_id }) => user_id === toId && memorial_id === from.memorial_id,
    );
    if (into) await mergeCalendars(transaction, from.id, into.id);
    else
      await transaction
        .updateTable('good_day_calendars')
        .set({ user_id: toId })
        .where('id', '=', from.id)
        .execute();
  }
}

async function mergeCalendars(transaction: Database, fromId: string, intoId: string): Promise<void> {
  const rows = await transaction
    .selectFrom('good_days')
    .selectAll()
    .where('calendar_id', 'in', [fromId, intoId])
    .orderBy('updated_at')
    .execute();
  const merged = new Map<string, MarkedDay>();
  for (const day of rows.map(dayFromRow)) {
    const earlier = merged.get(day.date);
    merged.set(day.date, earlier ? mergeDays(earlier, day) : day);
  }
  for (const { calendar_id, date } of rows) {
    const day = calendar_id === fromId && merged.get(date);
    if (day) await writeDay(transaction, intoId, day);
  }
  await transaction.deleteFrom('good_day_calendars').where('id', '=', fromId).execute();
}

/** A day has one mark, so an earlier one that differs is put into words. */
function mergeDays(earlier: MarkedDay, later: MarkedDay): MarkedDay {
  const mood = later.mood ?? earlier.mood;
  const otherMark = earlier.mood && earlier.mood !== mood ? alsoMarked()[earlier.mood] : '';
  return {
    date: later.date,
    mood,
    note: joinNotes(joinNotes(earlier.note, later.note), otherMark),
    ticks: [...new Set([...earlier.ticks, ...later.ticks])],
  };
}
