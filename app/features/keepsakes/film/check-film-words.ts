import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { wordLimits, type FilmWords } from './film-choices';

const subjects: FilmWords = { opening: 'The opening', lines: 'The lines', closing: 'The closing' };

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
      ? `There is room for ${mostLines} lines. Please join some of them.`
      : lengthError(subjects[part], text, wordLimits[part]);
  return { text, error };
}
