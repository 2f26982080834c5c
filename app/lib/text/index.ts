import { graphemesOf } from './graphemes';
import { replacePastedCharacters } from './pasted-characters';

// Vowel signs in Indic scripts and Japanese voicing marks make different letters, so they are not listed.
const accents =
  /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|(?=\p{Mn})[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640|\p{Default_Ignorable_Code_Point}/gu;

const plainForms: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  þ: 'th',
  ς: 'σ',
  '’': "'",
  '‘': "'",
};

/** Counts characters as people see them: a family emoji is one, and so is a line break. */
export function countCharacters(text: string): number {
  if (/^[\n -~]*$/.test(text)) return text.length;
  const graphemes = graphemesOf(text);
  let count = 0;
  while (!graphemes.next().done) count += 1;
  return count;
}

/** Keeps the first `max` characters, and adds an ellipsis when there were more. */
export function truncate(text: string, max: number): string {
  const kept: string[] = [];
  for (const grapheme of graphemesOf(text)) {
    if (kept.length >= max) return `${kept.join('').trimEnd()}…`;
    kept.push(grapheme);
  }
  return text;
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

export function cleanText(text: string): string {
  return replacePastedCharacters(text)
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Control}/gu, '')
    .trim();
}

/** True when nothing in the text can be seen. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Control}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** For the console and the command line, which stay in English. */
export function englishPlural(count: number, singular: string, pluralForm = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : pluralForm}`;
}

/** A form of the text in which case, accents and character width make no difference. */
export function foldForSearch(text: string): string {
  return (
    text
      .normalize('NFKD')
      .replace(accents, '')
      // Converting to upper case and back expands letters such as ß and ẞ to "ss".
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/[^ -~]/g, (letter) => plainForms[letter] ?? letter)
      .normalize('NFC')
  );
}
