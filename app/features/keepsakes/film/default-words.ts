import type { Pet } from '~/features/memorials/memorial';
import { cleanLine, countCharacters, truncate } from '~/lib/text';
import { wordLimits, type FilmChoices, type FilmWords } from './film-choices';

export function defaultWords({ name, tribute }: Pet): FilmWords {
  return {
    opening: 'In loving memory of',
    lines: firstLines(tribute, 140),
    closing: truncate(`Thank you, ${name}, for everything.`, wordLimits.closing),
  };
}

export function wordsOf(pet: Pet, { words }: FilmChoices): FilmWords {
  const defaults = defaultWords(pet);
  return {
    opening: words.opening ?? defaults.opening,
    lines: words.lines ?? defaults.lines,
    closing: words.closing ?? defaults.closing,
  };
}

/** The start of a text: whole sentences where they fit, or else whole words. */
export function firstLines(text: string, most: number): string {
  const line = cleanLine(text);
  if (countCharacters(line) <= most) return line;
  const start = truncate(line, most);
  const sentences = /^.*(?:[.!?؟।]["'’”)]*(?= )|[。！？][」』”）]*)/u.exec(start)?.[0] ?? '';
  if (sentences.length > start.length / 3) return sentences;
  const lastSpace = start.lastIndexOf(' ');
  return lastSpace > start.length / 2 ? `${start.slice(0, lastSpace).replace(/[,;:]$/, '')}…` : start;
}
