import { t } from '@lingui/core/macro';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { textOf } from '~/lib/form';
import { checkFilmWords, cleanFilmWords } from '../check-film-words';
import { defaultWords, wordsOf, type FilmPet } from '../default-words.server';
import { wordParts, type FilmChoices, type FilmWords } from '../film-choices';
import type { ChangeResult, FilmChange } from './film-change.server';
import type { WordFields } from './film-editor-view';

export function wordFieldsOf(pet: FilmPet, choices: FilmChoices): WordFields {
  return { ...wordsOf(pet, choices), candles: choices.withCandles ? 'on' : 'off' };
}

/** Saves the fields that differ from their `was.` twins, which hold what the form opened with. */
export function changeWords({ locked, choices, form }: FilmChange): ChangeResult {
  const pet = memorialFromRow(locked);
  const [defaults, stored] = [defaultWords(pet), wordFieldsOf(pet, choices)];
  const was = fieldsIn(form, 'was.', stored);
  const typed = fieldsIn(form, '', was);
  const words = { ...choices.words };
  const errors: Partial<FilmWords> = {};
  let isOutOfDate = false;

  for (const part of wordParts) {
    const { text, error } = checkFilmWords(part, typed[part]);
    const before = cleanFilmWords(part, was[part]);
    if (text === before) continue;
    if (error) errors[part] = error;
    else if (words[part] !== null && words[part] !== text && words[part] !== before) {
      errors[part] = stored[part]
        ? t`On another device this was changed to “${{ text: stored[part] }}”. Save again to use yours instead.`
        : t`On another device this was left empty. Save again to use yours instead.`;
      was[part] = stored[part];
      isOutOfDate = true;
    } else words[part] = text === cleanFilmWords(part, defaults[part]) ? null : text;
  }
  if (Object.keys(errors).length > 0)
    return { refused: { typed, was, errors }, ...(isOutOfDate && { status: 409 }) };

  const withCandles = typed.candles === was.candles ? choices.withCandles : typed.candles === 'on';
  return {
    changes: { choices: { words, withCandles } },
    done: t`The words are saved.`,
    saved: wordFieldsOf(pet, { ...choices, words, withCandles }),
  };
}

/** A checkbox follows a hidden field of its name, so the last value counts. */
export function fieldsIn(form: FormData, prefix: string, missing: WordFields): WordFields {
  const field = (name: keyof FilmWords): string =>
    form.has(prefix + name) ? textOf(form, prefix + name) : missing[name];
  const candles = form.getAll(`${prefix}candles`).at(-1) ?? missing.candles;
  return {
    opening: field('opening'),
    lines: field('lines'),
    closing: field('closing'),
    candles: candles === 'on' ? 'on' : 'off',
  };
}
