import { foldForSearch } from '../text';
import { toAsciiDigits } from './ascii-digits';
import { counts, phrases, spans, units } from './local-phrases';
import { monthNames } from './partial-date';

/** The year before each Japanese era's first. */
const eras: Record<string, number> = {
  令和: 2018,
  r: 2018,
  平成: 1988,
  h: 1988,
  昭和: 1925,
  s: 1925,
  大正: 1911,
};

const english = {
  phrase: byLocalWord(phrases),
  unit: byLocalWord(units),
  count: byLocalWord(counts),
  span: byLocalWord(spans),
};

const isUnspaced = (word: string): boolean => /[\u3040-\ud7af]/.test(word);
const allPhrases = [...english.phrase.keys()];
const unspacedPhrase = new RegExp(anyOf(allPhrases.filter(isUnspaced)), 'g');
const spacedPhrase = new RegExp(
  `(^|\\P{L})(${anyOf(allPhrases.filter((word) => !isUnspaced(word)))})(?![\\p{L}\\p{M}])`,
  'gu',
);
const length = new RegExp(
  `^(\\d+|${anyOf([...english.count.keys()])})? ?(${anyOf([...english.unit.keys()])})(?: واحدة?)?$`,
);

/**
 * Folds a typed date, and rewrites its digits, its era and its words in any language of the site as the English that
 * the parser knows. The names of months are left to `localMonth`.
 */
export function toEnglish(text: string): string {
  const folded = foldForSearch(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  // These come before the digits, since 一昨日 begins with a numeral.
  const plain = toAsciiDigits(
    folded.replace(unspacedPhrase, (word) => ` ${english.phrase.get(word) ?? ''} `),
  );
  return (timeAgo(plain) ?? withWesternYear(plain))
    .replace(spacedPhrase, (_, before: string, word: string) => `${before}${english.phrase.get(word) ?? ''}`)
    .replace(
      /^ ?((?:last|this) year) (.+)/,
      (_, year: string, rest: string) => `${withMonthName(rest)} ${year}`,
    );
}

function timeAgo(text: string): string | null {
  const match = /^(?:hace|il y a|vor|ha|faz|قبل|منذ) (.+?)\.?$|^(.+?) ?(?: fa| atras|前|전)\.?$/.exec(text);
  const amount = match?.[1] ?? match?.[2] ?? '';
  const span = english.span.get(amount);
  if (span) return `${span} ago`;
  const [, count = '1', unit = ''] = length.exec(amount) ?? [];
  return unit ? `${english.count.get(count) ?? count} ${english.unit.get(unit) ?? ''} ago` : null;
}

function withWesternYear(text: string): string {
  return text.replace(
    /(令和|平成|昭和|大正|^[rhs](?=\d\d?(?:年|[./-]\d\d?[./-]))) ?(元|\d\d?)(?!\d)/,
    (_, era: string, year: string) => String((eras[era] ?? 0) + (year === '元' ? 1 : Number(year))),
  );
}

function withMonthName(text: string): string {
  return text.replace(
    /(\d\d?) ?[月월]/,
    (whole, month: string) => `${monthNames[Number(month) - 1]?.toLowerCase() ?? whole} `,
  );
}

function byLocalWord(table: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(table).flatMap(([meaning, words]) =>
      foldForSearch(words)
        .split(',')
        .map((word) => [word, meaning] as const),
    ),
  );
}

/** The longest is tried first, so that "avant-hier" is not taken for "hier". */
function anyOf(words: string[]): string {
  return words.sort((one, other) => other.length - one.length).join('|');
}
