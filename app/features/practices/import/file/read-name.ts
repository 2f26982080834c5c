import { plural, t } from '@lingui/core/macro';
import { maxNameLength } from '~/features/memorials/fields/check-fields';
import { foldForSearch } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';

export interface NameReading {
  /** As it should be on a card. */
  name: string;
  /** Staff had written in the name that the animal died. */
  saysDied: boolean;
  problem: string | null;
  /** It may hold more than a name, as "Smith, Bella" does. */
  isOdd: boolean;
}

const deathWord = String.raw`(?:deceased|dec'?d|dead|died|euth(?:ani[sz]ed)?|pts|r\.?i\.?p)\.?`;
const bracketed = /\([^)]*\)|\[[^\]]*\]|\{[^}]*\}/g;
const marksOfDeath = [
  new RegExp(String.raw`\s*[-–—:,/*]+\s*${deathWord}(?![\p{L}]).*$`, 'iu'),
  new RegExp(String.raw`^[*\s]*${deathWord}\s*[-–—:,/*]+`, 'i'),
  // With only a space beside it, a word could be part of the name: Rip Van Winkle, Drop Dead Fred.
  /^deceased\s|\sdeceased$/i,
  /^(?:RIP|R\.I\.P\.?)\s(?=.*\p{Ll})|\s(?:RIP|R\.I\.P\.?|PTS|DEAD)$/u,
  /[†✝]/g,
];
/** Stars, and the z's that send a record to the end of a list. */
const decoration = /^(?:[\s*~!#+_-]|z{2,}(?=[\s\p{Lu}_-]))+|[\s*~!#+_-]+$/gu;
const noName = /^(?:unknown|unnamed|no ?name|none|null|n\/?a|stray|deceased|\P{L}*)$/iu;
/** UTF-8 that another program once read as Windows-1252. */
const garbled = /[ÂÃÄÅÐÑ][\u00a1-\u00bf‚„…†‡ˆ‰‹Œ“”•˜™›œŸ€]|â€/;

/** `owner` is the row's cells that name a person. */
export function readName(cell: string, owner: string[]): NameReading {
  const asides = cell.match(bracketed)?.join(' ') ?? '';
  const outside = cell.replace(bracketed, ' ').trim();
  const unmarked = marksOfDeath.reduce((text, mark) => text.replace(mark, ''), outside);
  const whole = unmarked.replace(decoration, '').replace(/\s+/g, ' ');
  const name = withCapitals(withoutSurname(whole, owner));
  const ownersWords = owner.flatMap(wordsOf);
  const hasOwnersName = whole.includes(' ') && wordsOf(name).some((word) => ownersWords.includes(word));
  return {
    name,
    saysDied: unmarked !== outside || new RegExp(String.raw`\b${deathWord}(?!\w)|†`, 'i').test(asides),
    problem: problemWith(cell, name),
    isOdd: hasOwnersName || /[,;?/\\=@<>#*()[\]]|\d{3}|\bTotals?\b/.test(name),
  };
}

/** Software often calls Ann Smith's dog Bella Smith, or "Bella" Smith. */
function withoutSurname(name: string, owner: string[]): string {
  const endings = owner.map((cell) => ` ${wordsOf(cell.split(',')[0] ?? '').join(' ')}`);
  const words = name.split(' ');
  const at = words.findIndex((_, index) => {
    const rest = wordsOf(words.slice(index).join(' ')).join(' ');
    return index > 0 && rest !== '' && endings.some((ending) => ending.endsWith(` ${rest}`));
  });
  return at === -1
    ? name
    : words
        .slice(0, at)
        .join(' ')
        .replace(/^["“](.+)["”]$|[\s,–-]+$/, '$1');
}

function wordsOf(text: string): string[] {
  return foldForSearch(text).match(/\p{L}+/gu) ?? [];
}

function problemWith(cell: string, name: string): string | null {
  if (garbled.test(cell))
    return t`The name “${cell}” has damaged letters. Please correct it, and save the file as “CSV UTF-8”.`;
  if (noName.test(name))
    return cell
      ? t`“${cell}” is not a name for a card. Please add the pet’s name.`
      : t`The pet’s name is missing.`;
  return lengthError(name, maxNameLength, (count) =>
    plural(count, { other: 'The name can be up to # characters.' }),
  );
}

/** BELLA and bella become Bella. Initials such as DJ stay, and so does any name that is already in both cases. */
function withCapitals(name: string): string {
  if (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)) return name;
  return name
    .replace(/[\p{L}\p{M}]+(?:['’]\p{L}(?!\p{L}))?/gu, (word) => {
      if (/^(?!MRS?$|MS$|DR$|ST$|[JS]R$)(?:[B-DF-HJ-NP-TV-XZ]{2,3}|[AEO]J|I{2,3}|IV)$/.test(word))
        return word;
      const [first = '', ...rest] = word;
      return first.toUpperCase() + rest.join('').toLowerCase();
    })
    .normalize('NFC');
}
