import { foldForSearch } from '../text';
import { isNumber } from './ascii-digits';

/** `Intl` cannot list its languages. Chinese, Japanese and Korean number their months, so they need no entry. */
export const monthLocales = (
  'af ar ar-DZ ar-MA ar-SY be bg bn bs ca cs cy da de de-AT el es et eu fa fi fil fr ga gl gu he hi hr hu hy id is ' +
  'it ka kk kn lt lv mk ml mr ms nb nl pa pl pt ro ru sk sl sq sr sr-Latn sv sw ta te th tr uk ur vi'
).split(' ');

/** Articles, ordinal endings and words for "year" that people write and `Intl` does not. */
const particles = 'er re e o a d l le en el del em il nel di am im den g r roku ngay го года году року'.split(
  ' ',
);

/** Each name, with every month that it means in some language. */
type Months = Map<string, Set<number>>;

interface Vocabulary {
  months: Months;
  shortMonths: Months;
  /** What stands between the parts of a date, such as "de". */
  joiners: Set<string>;
  weekdays: Set<string>;
  /** What comes before a month's number, as in Vietnamese "tháng 5". */
  monthWords: Set<string>;
  /** A month that a language writes as a number has the name ''. */
  languages: { monthNames: string[]; shortWeekdays: Set<string> }[];
}

let built: Vocabulary | undefined;
const vocabulary = (): Vocabulary => (built ??= buildVocabulary());

/** The words without weekdays, and without those that only join a date together in some language. */
export function withoutForeignFillers(words: string[]): string[] {
  const { joiners, weekdays } = vocabulary();
  return words.map(foldForSearch).filter((word) => !joiners.has(word) && !weekdays.has(word));
}

/**
 * Short weekdays look like months and like English: "mar", "or", "pre". So one counts only at either end of a date that
 * has a day, and in the language of its month.
 */
export function withoutShortWeekday(tokens: string[]): string[] {
  const numbers = tokens.filter(isNumber).length;
  if (numbers < 2) return tokens;
  const isMeant = (token: string): boolean => withoutForeignFillers([token]).length > 0;
  for (const end of [tokens.findIndex(isMeant), tokens.findLastIndex(isMeant)]) {
    const rest = tokens.filter((_, index) => index !== end);
    const name = withoutForeignFillers(rest.filter((token) => !isNumber(token))).join(' ');
    // With no other month, a word that follows the day is the month.
    if (!name && numbers === 2 && end > tokens.findIndex(isNumber)) continue;
    const word = foldForSearch(tokens[end] ?? '');
    const isWeekday = vocabulary().languages.some(
      ({ monthNames, shortWeekdays }) =>
        shortWeekdays.has(word) &&
        monthNames.some((month) => (numbers > 2 ? month === name : month.startsWith(name))),
    );
    if (isWeekday) return rest;
  }
  return tokens;
}

/** Whether a weekday follows the first number, as in "2e dimanche de mars". */
export function countsWeekdays(tokens: string[]): boolean {
  const { joiners, weekdays } = vocabulary();
  const [first = '', second = ''] = tokens.map(foldForSearch).filter((word) => !joiners.has(word));
  return /^[1-5]$/.test(first) && weekdays.has(second);
}

/** The month in "5 thg 1, 2011", and the other numbers. Null unless a word marks one number as the month. */
export function splitNumberedMonth(tokens: string[]): { month: number; others: string[] } | null {
  const { monthWords } = vocabulary();
  const words = tokens.map(foldForSearch);
  const at = words.findIndex((word) => monthWords.has(word));
  const month = words[at + 1] ?? '';
  if (at === -1 || !/^\d\d?$/.test(month)) return null;
  const others = withoutForeignFillers([...words.slice(0, at), ...words.slice(at + 2)]);
  return others.every(isNumber) ? { month: Number(month), others } : null;
}

/** Every month that the words name or abbreviate. "Listopad" is October in Croatian, and November in Polish. */
export function foreignMonths(words: string[]): number[] {
  const { months, shortMonths } = vocabulary();
  const typed = words.map(foldForSearch).join(' ');
  const found =
    months.get(typed) ??
    [...months].flatMap(([name, meanings]) =>
      typed.length >= 3 && name.startsWith(typed) ? [...meanings] : [],
    );
  return [...new Set([...found, ...(shortMonths.get(typed) ?? [])])].sort((a, b) => a - b);
}

/** Many languages have one form of a month's name after a day, and another without. */
const styles: Intl.DateTimeFormatOptions[] = [{ dateStyle: 'full' }, { month: 'long', year: 'numeric' }];
const shortStyles: Intl.DateTimeFormatOptions[] = [
  { weekday: 'short', day: 'numeric', month: 'short' },
  { month: 'short' },
];

/** Takes four formatters for each language, so it is left until a date turns out not to be in English. */
function buildVocabulary(): Vocabulary {
  const joiners = new Set(particles.map(foldForSearch));
  const [weekdays, monthWords] = [new Set<string>(), new Set<string>()];
  // The first days of a year's months include all seven weekdays.
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2021, month, 1));
  const yearIn = (locale: string, style: Intl.DateTimeFormatOptions): Intl.DateTimeFormatPart[][] => {
    const format = new Intl.DateTimeFormat(locale, { ...style, calendar: 'gregory', timeZone: 'UTC' });
    const year = days.map((day) => format.formatToParts(day));
    const numbered = (year[0] ?? []).filter(({ type, value }) => type === 'month' && /\d/.test(value));
    for (const word of wordsOf(numbered)) monthWords.add(word);
    return year;
  };

  const samples = Intl.DateTimeFormat.supportedLocalesOf(monthLocales).map((locale) => {
    const long = styles.flatMap((style) => {
      const year = yearIn(locale, style).map((parts) => {
        // The text after a weekday goes with it, since Thai joins the two.
        const at = parts.findIndex(({ type }) => type === 'weekday');
        if (at !== -1) for (const word of wordsOf(parts.splice(at, 2))) weekdays.add(word);
        return wordsOf(parts);
      });
      for (const word of year[0] ?? []) if (year.every((words) => words.includes(word))) joiners.add(word);
      return year;
    });
    const short = shortStyles.flatMap((style) => yearIn(locale, style).flat());
    return { long, short };
  });

  for (const word of monthWords) joiners.add(word);
  const months: Months = new Map();
  const shortMonths: Months = new Map();
  const learn = (into: Months, years: string[][]): string[] =>
    years.map((words, index) => {
      const name = words.filter((word) => !joiners.has(word)).join(' ');
      if (name) into.set(name, (into.get(name) ?? new Set<number>()).add((index % 12) + 1));
      return name;
    });
  const languages = samples.map(({ long, short }) => {
    const shortNames = short
      .filter(({ type }) => type === 'month')
      .map((part) => (/\d/.test(part.value) ? [] : wordsOf([part])));
    return {
      monthNames: [...learn(months, long), ...learn(shortMonths, shortNames)],
      shortWeekdays: new Set(short.flatMap((part) => (part.type === 'weekday' ? wordsOf([part]) : []))),
    };
  });
  return { months, shortMonths, joiners, weekdays, monthWords, languages };
}

function wordsOf(parts: Intl.DateTimeFormatPart[]): string[] {
  const text = foldForSearch(parts.map(({ value }) => value).join(''));
  return text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
}
