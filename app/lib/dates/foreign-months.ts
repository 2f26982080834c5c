import { foldForSearch } from '../text';

/** `Intl` cannot list its languages. Chinese, Japanese and Korean number their months, so they need no entry. */
export const monthLocales = (
  'af ar ar-DZ ar-MA ar-SY be bg bn bs ca cs cy da de de-AT el es et eu fa fi fil fr ga gl gu he hi hr hu hy id is ' +
  'it ka kk kn lt lv mk ml mr ms nb nl pa pl pt ro ru sk sl sq sr sr-Latn sv sw ta te th tr uk ur vi'
).split(' ');

/** Articles, ordinal endings and words for "year" that people write and `Intl` does not. */
const particles = 'er re e o a le en el del em il nel di am im den r roku ngay го года году року'.split(' ');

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
  const typed = withoutForeignFillers(words).join(' ');
  const found =
    months.get(typed) ??
    [...months].flatMap(([name, meanings]) =>
      typed.length >= 3 && name.startsWith(typed) ? [...meanings] : [],
    );
  return [...new Set(found)].sort((a, b) => a - b);
}

/** Takes two formatters for each language, so it is left until a date turns out not to be in English. */
function buildVocabulary(): Vocabulary {
  const fillers = new Set(particles.map(foldForSearch));
  const samples: { month: number; words: string[] }[] = [];
  // The first days of a year's months include all seven weekdays.
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2021, month, 1));

  for (const locale of Intl.DateTimeFormat.supportedLocalesOf(monthLocales)) {
    // Many languages have one form of the name in a full date, and another by itself.
    for (const parts of [{ weekday: 'long', day: 'numeric', year: 'numeric' } as const, {}]) {
      const options = { ...parts, month: 'long', calendar: 'gregory', timeZone: 'UTC' } as const;
      const format = new Intl.DateTimeFormat(locale, options);
      const year = days.map((day) => {
        const formatted = format.formatToParts(day);
        const weekday = formatted.find(({ type }) => type === 'weekday');
        for (const word of wordsOf(weekday?.value ?? '')) fillers.add(word);
        return wordsOf(formatted.map((part) => (part === weekday ? ' ' : part.value)).join(''));
      });
      for (const word of year[0] ?? []) if (year.every((words) => words.includes(word))) fillers.add(word);
      samples.push(...year.map((words, index) => ({ month: index + 1, words })));
    }
  }

  const months: Vocabulary['months'] = new Map();
  for (const { month, words } of samples) {
    const name = words.filter((word) => !fillers.has(word)).join(' ');
    if (name) months.set(name, (months.get(name) ?? new Set<number>()).add(month));
  }
  return { months, fillers };
}

function wordsOf(text: string): string[] {
  return foldForSearch(text).match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
}
