import { plural } from '@lingui/core/macro';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { wordLimits, type FilmWords } from './film-choices';

const lengthRules: Record<keyof FilmWords, (count: number) => string> = {
  opening: (count) => plural(count, { other: 'The opening can be up to # characters.' }),
  lines: (count) => plural(count, { other: 'The lines can be up to # characters.' }),
  closing: (count) => plural(count, { other: 'The closing can be up to # characters.' }),
};

/** More would not fit a frame at a size that can be read. */
const mostLines = 6;

/** Only `lines` keeps its line breaks, which a verse needs. */
export function cleanFilmWords(part: keyof FilmWords, typed: string): string {
  const lines = (part === 'lines' ? cleanText(typed).split('\n') : [typed]).map(cleanLine);
  return lines.filter((line) => !isBlank(line)).join('\n');
}

/** For what is typed into the form, and for what an imported copy holds. */
export function checkFilmWords(part: keyof FilmWords, typed: string): { text: string; error: string | null } {
  const text = cleanFilmWords(part, typed);
  const error =
    text.split('\n').length > mostLines
      ? plural({ count: mostLines }, { other: `There is room for # lines. Please join some of them.` })
      : lengthError(text, wordLimits[part], lengthRules[part]);
  return { text, error };
}
