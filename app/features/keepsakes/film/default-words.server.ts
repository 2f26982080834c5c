import { select, t } from '@lingui/core/macro';
import type { Memorial, Pet } from '~/features/memorials/memorial';
import { inLanguage } from '~/lib/language/in-language.server';
import { cleanLine, countCharacters, truncate } from '~/lib/text';
import { greetingFor } from '../print/print-wording';
import { wordLimits, type FilmChoices, type FilmWords } from './film-choices';

function closingFor({ name: petName, phase, gender }: Pet): string {
  return phase === 'living'
    ? t({
        message: select(gender, { other: `We love you, ${petName}.` }),
        comment: 'The last words of a film, said to the pet',
      })
    : t({
        message: select(gender, { other: `Thank you, ${petName}, for everything.` }),
        comment: 'The last words of a film, said to the pet',
      });
}

export type FilmPet = Pet & Pick<Memorial, 'language'>;

/** In the memorial's language, whoever asks. */
export function defaultWords(pet: FilmPet): FilmWords {
  return inLanguage(pet.language, () => ({
    opening: greetingFor(pet),
    lines: firstLines(pet.tribute, 140),
    closing: truncate(closingFor(pet), wordLimits.closing),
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
