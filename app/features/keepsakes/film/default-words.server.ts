import type { Memorial, Pet, Phase } from '~/features/memorials/memorial';
import { inLanguage } from '~/lib/language/in-language.server';
import { cleanLine, countCharacters, truncate } from '~/lib/text';
import { wordLimits, type FilmChoices, type FilmWords } from './film-choices';

const wording: Record<Phase, { opening: string; closing: (name: string) => string }> = {
  living: { opening: 'With love for', closing: (name) => `We love you, ${name}.` },
  memorial: { opening: 'In loving memory of', closing: (name) => `Thank you, ${name}, for everything.` },
};

export type FilmPet = Pet & Pick<Memorial, 'language'>;

/** In the memorial's language, whoever asks. */
export function defaultWords({ name, phase, tribute, language }: FilmPet): FilmWords {
  return inLanguage(language, () => ({
    opening: wording[phase].opening,
    lines: firstLines(tribute, 140),
    closing: truncate(wording[phase].closing(name), wordLimits.closing),
  }));
}

export function wordsOf(pet: FilmPet, { words }: FilmChoices): FilmWords {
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
