import { foldForSearch } from '../text';

/** `Intl` cannot list its languages. Chinese, Japanese and Korean number their months, so they need no entry. */
export const monthLocales = (
  'af ar ar-DZ ar-MA ar-SY be bg bn bs ca cs cy da de de-AT el es et eu fa fi fil fr ga gl gu he hi hr hu hy id is ' +
  'it ka kk kn lt lv mk ml mr ms nb nl pa pl pt ro ru sk sl sq sr sr-Latn sv sw ta te th tr uk ur vi'
).split(' ');

/** Articles, ordinal endings and words for "year" that people write and `Intl` does not. */
const particles = 'er re e o a d l le en el del em il nel di am im den r roku ngay го года году року'.split(
  ' ',
);

interface Vocabulary {
  /** Each name, with every month that it means in some language. */
  months: Map<string, Set<number>>;
  /** Weekdays, and what stands between the parts of a date, such as "de". */
  fillers: Set<string>;
}

let vocabulary: Vocabulary | undefined;

/** The words without those that only join a date together in some language. */
export function withoutForeignFillers(words: string[]): string[] {
  const { fillers } = (vocabulary ??= buildVocabulary());
  return words.map(foldForSearch).filter((word) => !fillers.has(word));
}

/** Every month that the words name or abbreviate. "Listopad" is October in Croatian, and November in Polish. */
export function foreignMonths(words: string[]): number[] {
  const { months } = (vocabulary ??= buildVocabulary());
  const typed = words.map(foldForSearch).join(' ');
  const found =
    months.get(typed) ??
    [...months].flatMap(([name, meanings]) =>
      typed.length >= 3 && name.startsWith(typed) ? [...meanings] : [],
    );
  return [...new Set(found)].sort((a, b) => a - b);
}

/** Many languages have one form of a month's name after a day, and another without. */
const styles: Intl.DateTimeFormatOptions[] = [{ dateStyle: 'full' }, { month: 'long', year: 'numeric' }];

/** Takes two formatters for each language, so it is left until a date turns out not to be in English. */
function buildVocabulary(): Vocabulary {
  const joiners = new Set(particles.map(foldForSearch));
  const weekdays: string[] = [];
  const samples: { month: number; words: string[] }[] = [];
  // The first days of a year's months include all seven weekdays.
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2021, month, 1));

  for (const locale of Intl.DateTimeFormat.supportedLocalesOf(monthLocales)) {
    for (const style of styles) {
      const format = new Intl.DateTimeFormat(locale, { ...style, calendar: 'gregory', timeZone: 'UTC' });
      const year = days.map((day) => {
        const parts = format.formatToParts(day);
        // The text after a weekday goes with it, since Thai joins the two.
        const at = parts.findIndex(({ type }) => type === 'weekday');
        if (at !== -1) weekdays.push(...wordsOf(parts.splice(at, 2)));
        return wordsOf(parts);
      });
      for (const word of year[0] ?? []) if (year.every((words) => words.includes(word))) joiners.add(word);
      samples.push(...year.map((words, index) => ({ month: index + 1, words })));
    }
  }

  const months: Vocabulary['months'] = new Map();
  for (const { month, words } of samples) {
    const name = words.filter((word) => !joiners.has(word)).join(' ');
    if (name) months.set(name, (months.get(name) ?? new Set<number>()).add(month));
  }
  return { months, fillers: new Set([...joiners, ...weekdays]) };
}

function wordsOf(parts: Intl.DateTimeFormatPart[]): string[] {
  const text = foldForSearch(parts.map(({ value }) => value).join(''));
  return text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
}
