import { maxNameLength } from '~/features/memorials/fields/check-fields';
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
/** The replacement character, or UTF-8 that another program once read as Windows-1252. */
const garbled = /\ufffd|[ÂÃÄÅÐÑ][\u00a1-\u00bf‚„…†‡ˆ‰‹Œ“”•˜™›œŸ€]|â€/;

export function readName(cell: string): NameReading {
  const asides = cell.match(bracketed)?.join(' ') ?? '';
  const outside = cell.replace(bracketed, ' ').trim();
  const unmarked = marksOfDeath.reduce((text, mark) => text.replace(mark, ''), outside);
  const name = withCapitals(unmarked.replace(decoration, '').replace(/\s+/g, ' '));
  return {
    name,
    saysDied: unmarked !== outside || new RegExp(String.raw`\b${deathWord}(?!\w)|†`, 'i').test(asides),
    problem: problemWith(cell, name),
    isOdd: /[,;?/\\=@<>#*()[\]]|\d{3}|\bTotals?\b/.test(name),
  };
}

function problemWith(cell: string, name: string): string | null {
  if (garbled.test(cell))
    return `The name “${cell}” has damaged letters. Please correct it, and save the file as “CSV UTF-8”.`;
  if (noName.test(name))
    return cell
      ? `“${cell}” is not a name for a card. Please add the pet’s name.`
      : 'The pet’s name is missing.';
  return lengthError('The name', name, maxNameLength);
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
