import { toAsciiDigits } from './ascii-digits';
import { localJoiners } from './local-months';
import { parseDateCandidates, tokenizeDate, weekdayOf, approximations } from './parse-date';
import { isBefore, toPartialDate, type DateParts } from './partial-date';

const timesOfDay = /( (morning|afternoon|evening|night))?( at| at noon|( at)? \d\d? [ap] ?m)?$/;
const daysBack = new Map([
  ['today', 0],
  ['tonight', 0],
  ['now', 0],
  ['this', 0],
  ['yesterday', 1],
  ['day before yesterday', 2],
]);
const numberWords = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
  'seventeen eighteen nineteen twenty'
).split(' ');
const padding = new Set(['the', 'of', 'on', 'in', 'just', 'earlier', 'early', 'late', 'sometime']);

/**
 * Every date that a phrase such as "yesterday" or "last March" could mean, or null for other text. It counts from
 * the day that `now` is in this machine's time zone.
 */
export function parseRelativeDate(text: string, now: Date): DateParts[] | null {
  const tokens = tokenizeDate(text, now.getFullYear()) ?? [];
  const isRough = tokens.some((token) => approximations.has(token));
  const phrase = tokens
    .filter((token) => !padding.has(token) && !localJoiners.has(token) && !approximations.has(token))
    .join(' ')
    .replace(/^(this )?past /, 'last ');

  const date = fromDayName(phrase, now) ?? fromTimeAgo(phrase, now, isRough);
  const dates = date ? [date] : fromTimeOfYear(phrase, now);
  // "Around last Friday" gives no day. "Yesterday around 3pm" and "around March 5 last year" do.
  const keepsDay = !isRough || /\d|noon/i.test(toAsciiDigits(text));
  return dates && !keepsDay ? dates.map(({ year, month }) => ({ year, month })) : dates;
}

function fromDayName(phrase: string, now: Date): DateParts | null {
  if (/^last (night|evening)$/.test(phrase)) return daysAgo(now, 1);
  const name = phrase.replace(timesOfDay, '');
  const back = daysBack.get(name);
  // "This" names a day only as in "this morning".
  if (back !== undefined) return phrase === 'this' ? null : daysAgo(now, back);

  const [, which, word = ''] = /^(?:(last|this) )?(\S+)$/.exec(name) ?? [];
  const weekday = weekdayOf(word);
  if (weekday === -1) return null;
  const since = (now.getDay() - weekday + 7) % 7;
  return daysAgo(now, since === 0 && which === 'last' ? 7 : since);
}

/** The answer is as exact as the unit. "A few days ago" gives no day, and weeks give one only with "today". */
function fromTimeAgo(phrase: string, now: Date, isRough: boolean): DateParts | null {
  const [, amount = '', unit] =
    /^(.+) (day|night|week|fortnight|month|year)s? (?:ago|back)(?: today)?$/.exec(phrase) ??
    /^(last|this) (weekend|week|month|year)$/.exec(phrase) ??
    [];
  const isFew = /^(a )?(few|couple|several)$/.test(amount);
  const count = isFew ? (amount.endsWith('couple') ? 2 : 3) : countOf(amount);
  if (count === null || unit === undefined) return null;

  if (unit === 'year') return isFew && count > 2 ? null : { year: now.getFullYear() - count };
  if (unit === 'month') {
    const { year, month } = partsOfDay(now.getFullYear(), now.getMonth() - count, 1);
    return isFew ? { year } : { year, month };
  }
  const days = { week: 7, weekend: now.getDay() || 7, fortnight: 14 }[unit] ?? 1;
  const { year, month, day } = daysAgo(now, count * days);
  const isExact = !isFew && !isRough && (['day', 'night'].includes(unit) || phrase.endsWith(' today'));
  return isExact ? { year, month, day } : { year, month };
}

function countOf(amount: string): number | null {
  if (/^\d{1,3}$/.test(amount)) return Number(amount);
  if (amount === 'a' || amount === 'last') return 1;
  if (amount === 'this') return 0;
  return numberWords.includes(amount) ? numberWords.indexOf(amount) : null;
}

/** "Last March", "this spring" and "Christmas last year". */
function fromTimeOfYear(phrase: string, now: Date): DateParts[] | null {
  const year = now.getFullYear();
  const inYear = (time: string, which: number): DateParts[] | null => {
    const found = /\p{L}/u.test(time) ? parseDateCandidates(`${time} ${which}`, year) : null;
    // A number here is a day. In "last Friday the 5th" it must not be taken for the month.
    const fits = (date: DateParts): boolean =>
      date.year === which && (date.day !== undefined || !/\d/.test(time));
    return Array.isArray(found) && found.every(fits) ? found : null;
  };

  const [, named, whichYear] = /^(.+) (last|this) year$/.exec(phrase) ?? [];
  if (named) return inYear(named, whichYear === 'last' ? year - 1 : year);

  const [, which, time] = /^(last|this) (.+)$/.exec(phrase) ?? [];
  const thisYears = time ? inYear(time, year) : null;
  if (!thisYears || which === 'this') return thisYears;
  const today = toPartialDate(daysAgo(now, 0));
  return thisYears.flatMap((date) => {
    const yearBefore = { ...date, year: year - 1 };
    // Whether this year's summer is over depends on the hemisphere.
    if (date.month === undefined) return [yearBefore, date];
    return isBefore(toPartialDate(date), today) ? date : yearBefore;
  });
}

function daysAgo(now: Date, days: number): DateParts {
  return partsOfDay(now.getFullYear(), now.getMonth(), now.getDate() - days);
}

function partsOfDay(year: number, monthIndex: number, day: number): DateParts {
  const date = new Date(Date.UTC(year, monthIndex, day));
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}
