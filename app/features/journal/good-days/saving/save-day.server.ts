import { sql } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { cleanText } from '~/lib/text';
import { isTooLong } from '~/lib/text/length-error';
import type { Database } from '~/platform/database/database.server';
import { dayFromRow, writeDay } from '../day-rows.server';
import { blankEntry, isBlankEntry, type MarkedDay } from '../good-days';
import { bytesPerDay, maxCalendarBytes, maxJoinedNoteLength, maxTickLength, maxTicks } from '../limits';
import { daysOf } from '../read-calendars.server';
import { applyChange, isEmptyChange, joinNotes, noteProblem, type DayChange } from './day-change';
import { Refusal, refusals } from './refusals';

/** Call it with the calendar locked. Gives the day as it now stands. */
export async function saveDay(
  transaction: Database,
  grant: Grant<'edit'>,
  calendarId: string,
  date: string,
  change: DayChange,
): Promise<MarkedDay> {
  const row = await transaction
    .selectFrom('good_days')
    .selectAll()
    .where((eb) => eb.and({ calendar_id: calendarId, date }))
    .executeTakeFirst();
  const stored = row ? dayFromRow(row) : { date, ...blankEntry };
  if (isEmptyChange(change)) return stored;

  const day = { date, ...applyChange(stored, change), note: noteAfter(stored.note, change.note) };
  if (change.tick?.some((label) => isTooLong(label, maxTickLength))) throw new Refusal(refusals.longTick());
  if (day.ticks.length > Math.max(maxTicks, stored.ticks.length)) throw new Refusal(refusals.tooManyTicks());
  const growth = bytesOf(day) - bytesOf(stored);
  if (growth > 0 && (await readUsedBytes(transaction, grant)) + growth > maxCalendarBytes)
    throw new Refusal(refusals.full());
  await writeDay(transaction, calendarId, day);
  return day;
}

function bytesOf(day: MarkedDay): number {
  return isBlankEntry(day) ? 0 : bytesPerDay + Buffer.byteLength(day.note + JSON.stringify(day.ticks));
}

async function readUsedBytes(transaction: Database, grant: Grant<'edit'>): Promise<number> {
  const { days, bytes } = await daysOf(transaction, grant)
    .select([
      sql<number>`count(*)`.as('days'),
      sql<number | null>`sum(octet_length(note) + octet_length(ticks))`.as('bytes'),
    ])
    .executeTakeFirstOrThrow();
  return days * bytesPerDay + (bytes ?? 0);
}

function noteAfter(stored: string, change: DayChange['note']): string {
  if (!change) return stored;
  const problem = noteProblem(change.text);
  if (problem) throw new Refusal(problem);
  const text = cleanText(change.text);
  if (change.replaces.includes(stored)) return text;
  const joined = joinNotes(stored, text);
  if (isTooLong(joined, maxJoinedNoteLength)) throw new Refusal(refusals.changedElsewhere());
  return joined;
}
