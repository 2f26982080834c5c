import { cleanText } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Database } from '~/platform/database/database.server';
import { dayFromRow, writeDay } from '../day-rows.server';
import { blankEntry, isBlankEntry, type MarkedDay } from '../good-days';
import { maxDays, maxJoinedNoteLength, maxTickLength, maxTicks } from '../limits';
import { applyChange, isEmptyChange, joinNotes, noteProblem, type DayChange } from './day-change';
import { Refusal, refusals } from './refusals';

/** Call it with the calendar locked. Gives the day as it now stands. */
export async function saveDay(
  transaction: Database,
  calendarId: string,
  date: string,
  change: DayChange,
): Promise<MarkedDay> {
  const ownDays = transaction.selectFrom('good_days').where('calendar_id', '=', calendarId);
  const row = await ownDays.selectAll().where('date', '=', date).executeTakeFirst();
  const stored = row ? dayFromRow(row) : { date, ...blankEntry };
  if (isEmptyChange(change)) return stored;

  const day = { date, ...applyChange(stored, change), note: noteAfter(stored.note, change.note) };
  if (change.tick?.some((label) => lengthError('', label, maxTickLength)))
    throw new Refusal(refusals.longTick);
  if (day.ticks.length > Math.max(maxTicks, stored.ticks.length)) throw new Refusal(refusals.tooManyTicks);
  if (!row && !isBlankEntry(day)) {
    const { count } = await ownDays
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    if (count >= maxDays) throw new Refusal(refusals.tooManyDays);
  }
  await writeDay(transaction, calendarId, day);
  return day;
}

function noteAfter(stored: string, change: DayChange['note']): string {
  if (!change) return stored;
  const problem = noteProblem(change.text);
  if (problem) throw new Refusal(problem);
  const text = cleanText(change.text);
  if (change.replaces.includes(stored)) return text;
  const joined = joinNotes(stored, text);
  if (lengthError('', joined, maxJoinedNoteLength)) throw new Refusal(refusals.changedElsewhere);
  return joined;
}
