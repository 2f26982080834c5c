import { isNumber } from './ascii-digits';
import {
  countsWeekdays,
  foreignMonths,
  splitNumberedMonth,
  withoutForeignFillers,
  withoutShortWeekday,
} from './foreign-months';
import { localJoiners, localMonth } from './local-months';
import { findOccasion } from './occasions';
import { monthNames, type DateParts } from './partial-date';
import { toEnglish } from './to-english';
import { withoutUnknown } from './unknown-date';

type ParseResult = DateParts[] | 'empty' | 'unreadable' | 'no-year' | 'year-length';

const weekdays = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
export const approximations = new Set(
  'about abt around circa c ca approx approximately roughly ish maybe perhaps probably possibly'.split(' '),
);
const fillerWords = new Set(
  'of the on in at during sometime early mid middle late start beginning end'.split(' '),
);
const dayEnding = /\d(?:st|nd|rd|th|\s*[日号일])/;
const maxLength = 200;

/**
 * Every date that the text could mean, month-first before day-first. They are not checked against the
 * calendar, so February 30 can be among them.
 */
export function parseDateCandidates(text: string, thisYear: number): ParseResult {
  const tokens = tokenizeDate(text, thisYear);
  if (!tokens) return 'unreadable';
  if (tokens.length === 0) return /^[\s,]*$/.test(normalize(text)) ? 'empty' : 'unreadable';

  const numbers = tokens.filter(isNumber);
  const words = tokens.filter((token) => !isNumber(token) && !isIgnorable(token));
  if (words.length === 0) {
    const namesDay = tokens.some((token) => weekdayOf(token) !== -1) || dayEnding.test(normalize(text));
    return namesDay ? fromNumbersWithDay(numbers, thisYear) : fromNumbers(numbers, thisYear);
  }

  const month = englishMonth(words);
  if (month) return fromNamedMonth(month, numbers, thisYear);

  const name = words.filter((word) => !localJoiners.has(word));
  const local = numbers.length <= 2 && localMonth(name);
  if (local) return fromNamedMonth(local, numbers, thisYear);

  const occasion = findOccasion(name);
  if (!occasion)
    return fromOtherLanguage(
      tokens.filter((token) => !isIgnorable(token)),
      normalize(text),
      thisYear,
    );
  const [year] = numbers;
  if (year === undefined) return 'no-year';
  if (numbers.length > 1) return 'unreadable';
  if (year.length !== 4) return 'year-length';
  // "Around Christmas" does not give a day.
  const isRough = tokens.some((token) => approximations.has(token));
  return [{ year: Number(year), month: occasion.month, day: isRough ? undefined : occasion.day }];
}

/** The numbers and lowercase words of a typed date. Null when it is far too long to be one. */
export function tokenizeDate(text: string, thisYear: number): string[] | null {
  if (text.trim().length > maxLength) return null;
  const plain = normalize(text)
    .replace(/(?:t|\s)\d\d?:\d\d(?::[\d.]+)?\s*(?:[ap]m|z|[+-]\d\d:?\d\d)?\s*$/, '')
    // Vietnamese numbers its weekdays: "Thứ 7, 5 thg 3".
    .replace(/^thu [2-7]\b(?=\D+\d+ th(?:g|ang) )/, '')
    // In "2nd Sunday of March" the number is no day of the month.
    .replace(/\b[1-5](?:st|nd|rd|th) +([a-z]+)(?=[.,]? +[a-z])/, (both, word: string) =>
      weekdayOf(word) === -1 ? both : ' ',
    )
    .replace(/(\d)(?:st|nd|rd|th)(?![a-z])/g, '$1 ')
    .replace(/['‘’](\d\d)(?!\d)/g, (_, digits: string) => ` ${fullYear(digits, thisYear)}`)
    .replace(
      /(^|\D)(\d\d)(?=\s*[年년])/g,
      (_, before: string, digits: string) => `${before} ${fullYear(digits, thisYear)}`,
    )
    .replace(/(?:星期|周)[\d天日]|[月火水木金土日]曜日?|\([月火水木金土日]\)|\S요일|[年月日号년월일]/g, ' ')
    .replace(/\b(?:or so|or thereabouts|i think|we think|some time)\b/g, ' about ');
  return plain.match(/\d+|\p{L}[\p{L}\p{M}]*/gu) ?? [];
}

/** 0 for Sunday, and -1 for a word that is no weekday. */
export function weekdayOf(word: string): number {
  return weekdays.findIndex((weekday) => abbreviates(word, weekday));
}

function normalize(text: string): string {
  return withoutUnknown(toEnglish(text).replace(/([a-z])['ʼ`](s|t|m|re|en)\b/g, '$1$2'));
}

function isIgnorable(word: string): boolean {
  return fillerWords.has(word) || approximations.has(word) || weekdayOf(word) !== -1;
}

/** 0 unless the words are just one month. */
function englishMonth([word = '', ...others]: string[]): number {
  return others.length > 0 ? 0 : monthNames.findIndex((name) => abbreviates(word, name)) + 1;
}

function fromOtherLanguage(tokens: string[], text: string, thisYear: number): ParseResult {
  const numbers = tokens.filter(isNumber);
  // Looking in other languages is slow the first time, so it waits until there could be a year.
  if (numbers.length < 2 && numbers[0]?.length !== 4) return 'unreadable';
  const rest = withoutShortWeekday(tokens);
  const numbered = splitNumberedMonth(rest);
  if (numbered) return fromNamedMonth(numbered.month, numbered.others, thisYear);

  const words = rest.filter((token) => !isNumber(token));
  const name = withoutForeignFillers(words);
  const english = englishMonth(name);
  let months = english ? [english] : foreignMonths(name);
  if (name.length === 0) {
    // A word can be both a filler and a month: Welsh "Mawrth" is Tuesday and March.
    months = numbers.length < 3 ? words.flatMap((word) => foreignMonths([word])) : [];
    // "En 05/2011" is a month, and "le 5 2011" is not.
    const canBeMonth = /\d[/.-]\d/.test(text) && rest.length === tokens.length;
    if (months.length === 0) return (canBeMonth ? fromNumbers : fromNumbersWithDay)(numbers, thisYear);
  } else if (countsWeekdays(tokens)) return 'unreadable';

  const results = months.map((month) => fromNamedMonth(month, numbers, thisYear));
  const [first = 'unreadable'] = results;
  return Array.isArray(first) ? results.filter((result) => Array.isArray(result)).flat() : first;
}

function abbreviates(word: string, name: string): boolean {
  return word.length >= 3 && name.toLowerCase().startsWith(word);
}

function fromNamedMonth(month: number, numbers: string[], thisYear: number): ParseResult {
  const [first, second] = numbers;
  if (numbers.length > 2) return 'unreadable';
  if (first === undefined || (second === undefined && first.length <= 2 && Number(first) <= 31))
    return 'no-year';

  const [year, day] = second === undefined || first.length > 2 ? [first, second] : [second, first];
  if (!isYear(year)) return 'year-length';
  return [{ year: fullYear(year, thisYear), month, day: day === undefined ? undefined : Number(day) }];
}

function fromNumbers(numbers: string[], thisYear: number): ParseResult {
  const [first, second, third] = numbers;
  if (first === undefined || numbers.length > 3) return 'unreadable';
  if (second === undefined) return fromOneNumber(first, thisYear);
  if (numbers.filter((number) => number.length > 2).length > 1) return 'unreadable';

  if (first.length > 2) {
    if (!isYear(first)) return 'year-length';
    return [
      { year: Number(first), month: Number(second), day: third === undefined ? undefined : Number(third) },
    ];
  }
  if (third === undefined) {
    if (second.length <= 2) return 'no-year';
    return isYear(second) ? [{ year: Number(second), month: Number(first) }] : 'year-length';
  }
  if (second.length > 2) return 'unreadable';
  if (!isYear(third)) return 'year-length';

  const year = fullYear(third, thisYear);
  return [
    { year, month: Number(first), day: Number(second) },
    { year, month: Number(second), day: Number(first) },
  ];
}

/** For text that points to a day, where "5 2011" lacks its month and is not May. */
function fromNumbersWithDay(numbers: string[], thisYear: number): ParseResult {
  const dates = fromNumbers(numbers, thisYear);
  return numbers.length === 2 && Array.isArray(dates) ? 'unreadable' : dates;
}

function fromOneNumber(digits: string, thisYear: number): ParseResult {
  if (digits.length === 4) return [{ year: Number(digits) }];
  const unpacked =
    /^((?:19|20)\d\d)([01][0-8]|09)(\d\d)$/.exec(digits) ?? /^(\d\d)(\d\d)((?:19|20)\d\d)$/.exec(digits);
  if (unpacked) return fromNumbers(unpacked.slice(1), thisYear);
  return digits.length <= 5 ? 'year-length' : 'unreadable';
}

function isYear(digits: string): boolean {
  return digits.length === 2 || digits.length === 4;
}

// A two-digit year up to next year is in this century, because the new year begins in Auckland before it does
// in UTC.
export function fullYear(digits: string, thisYear: number): number {
  if (digits.length > 2) return Number(digits);
  const year = thisYear - (thisYear % 100) + Number(digits);
  return year > thisYear + 1 ? year - 100 : year;
}
