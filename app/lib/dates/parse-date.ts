import { monthNames, type DateParts } from './partial-date';

type ParseResult = DateParts[] | 'empty' | 'unreadable' | 'no-year' | 'year-length';

const weekdays = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const fillerWords = new Set(['of', 'the', 'on', 'in', 'about', 'around', 'circa', 'c', 'ca']);
const maxLength = 200;

/**
 * Every date that the text could mean, month-first before day-first. They are not checked against the
 * calendar, so February 30 can be among them.
 */
export function parseDateCandidates(text: string, thisYear: number): ParseResult {
  if (text.trim().length > maxLength) return 'unreadable';
  const tokens = tokenize(text, thisYear);
  if (tokens.length === 0) return /^[\s\p{Cf},]*$/u.test(text) ? 'empty' : 'unreadable';

  const numbers = tokens.filter((token) => /^\d/.test(token));
  const words = tokens.filter((token) => !/^\d/.test(token) && !isIgnorable(token));
  const [word] = words;
  if (word === undefined) return fromNumbers(numbers, thisYear);

  const month = monthNames.findIndex((name) => abbreviates(word, name)) + 1;
  return month > 0 && words.length === 1 ? fromNamedMonth(month, numbers, thisYear) : 'unreadable';
}

function tokenize(text: string, thisYear: number): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/(?:t|\s)\d\d?:\d\d(?::[\d.]+)?\s*(?:[ap]m|z|[+-]\d\d:?\d\d)?\s*$/, '')
    .replace(/(\d)(?:st|nd|rd|th)(?![a-z])/g, '$1 ')
    .replace(/['‘’](\d\d)(?!\d)/g, (_, digits: string) => ` ${fullYear(digits, thisYear)}`)
    .replace(
      /(^|\D)(\d\d)(?=\s*[年년])/g,
      (_, before: string, digits: string) => `${before} ${fullYear(digits, thisYear)}`,
    )
    .replace(/[年月日년월일]/g, ' ');
  return plain.match(/\d+|\p{L}+/gu) ?? [];
}

function isIgnorable(word: string): boolean {
  return fillerWords.has(word) || weekdays.some((weekday) => abbreviates(word, weekday));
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
function fullYear(digits: string, thisYear: number): number {
  if (digits.length > 2) return Number(digits);
  const year = thisYear - (thisYear % 100) + Number(digits);
  return year > thisYear + 1 ? year - 100 : year;
}
