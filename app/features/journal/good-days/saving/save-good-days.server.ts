import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { refuseIfHandedOver } from '~/features/memorials/change-memorial.server';
import { isInFuture } from '~/lib/dates/partial-date';
import { minute, timestamp } from '~/lib/dates/time';
import { canonicalZone } from '~/lib/dates/time-zone';
import { textOf } from '~/lib/form';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { isCalendarDate, todayIn } from '../calendar-dates';
import type { MarkedDay } from '../good-days';
import { readTimeZone } from '../read-calendars.server';
import { changeThings } from '../things/change-things.server';
import { changeFromForm } from './day-change';
import { lockCalendar } from './lock-calendar.server';
import { Refusal, refusals } from './refusals';
import { saveDay } from './save-day.server';

const saveLimit: RateLimit = { name: 'good-days', allowed: 1000, within: 10 * minute };

export interface SavedDay {
  day: MarkedDay;
  /** By the server's clock, to be compared with a view's `readAt`. */
  savedAt: string;
}

export interface Refused {
  message: string;
  init: ResponseInit;
}

/** Saves the form of one day, with any change that it makes to the list of things: all of it, or none. */
export async function saveGoodDays(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<SavedDay | Refused> {
  const userId = ctx.account?.id ?? '';
  const rateLimited = await recordAttempt(ctx.db, saveLimit, userId);
  if (rateLimited) return { message: refusals.tooFast(rateLimited.wait), init: tooManyRequests(rateLimited) };

  const sentZone = canonicalZone(textOf(form, 'chosenZone') || textOf(form, 'timeZone'));
  const zone = sentZone ? { timeZone: sentZone, isGuess: false } : await readTimeZone(ctx, grant);
  try {
    const date = dateToSave(form, zone);
    const day = await ctx.db.transaction().execute(async (transaction) => {
      await refuseIfHandedOver(transaction, grant);
      const calendarId = await lockCalendar(transaction, grant, userId, sentZone);
      if (!calendarId) throw new Refusal(refusals.tooManyPeople());
      await changeThings(transaction, grant, form);
      return saveDay(transaction, grant, calendarId, date, changeFromForm(form));
    });
    return { day, savedAt: timestamp() };
  } catch (error) {
    if (error instanceof Refusal) return { message: error.message, init: { status: 422 } };
    throw error;
  }
}

/**
 * Without scripts, today's form may have been drawn yesterday, or for a zone that was a guess. A mark then goes to the
 * day that it is now. A note on its own stays with the day that it was written under.
 */
function dateToSave(form: FormData, { timeZone, isGuess }: { timeZone: string; isGuess: boolean }): string {
  const today = todayIn(timeZone);
  const shown = textOf(form, 'date') || today;
  if (!isCalendarDate(shown)) throw new Refusal(refusals.notADate());
  if (form.has('isToday') && (changeFromForm(form).mood || shown > today)) return today;
  if (isGuess ? isInFuture(shown, new Date()) : shown > today) throw new Refusal(refusals.future());
  return shown;
}
