import { plural, t } from '@lingui/core/macro';
import { pieceIds } from '~/features/artwork/music/pieces';
import type { ExportedFilm } from '../export/export-format';
import { checkFilmWords } from '../film/check-film-words';
import { wordParts } from '../film/film-choices';
import { filmFormatIds, filmFormats } from '../film/film-format';
import type { CheckedMediaItem } from './check-export';
import { ImportError, importErrorMessages } from './import-errors';

/** The film's choices get the checks of their forms. Its `scenes` are never imported. */
export function checkFilm(
  film: ExportedFilm,
  album: CheckedMediaItem[],
  memoryCount: number,
): Omit<ExportedFilm, 'scenes'> {
  const { format, onPage, withCandles, music, pictures, memories } = film;
  const words = { ...film.words };
  for (const part of wordParts) {
    const typed = words[part];
    if (typed === null) continue;
    const { text, error } = checkFilmWords(part, typed);
    if (error) throwInvalid(`words.${part}`, error);
    words[part] = text;
  }
  const isPicture = (place: number): boolean => place < album.length && album[place]?.kind !== 'audio';
  for (const each of filmFormatIds) {
    const { mostPictures, mostMemories } = filmFormats[each];
    checkPlaces(`pictures.${each}`, pictures[each], mostPictures, isPicture);
    checkPlaces(`memories.${each}`, memories[each], mostMemories, (place) => place < memoryCount);
  }
  if (music?.kind === 'sound' && album[music.place]?.kind !== 'audio')
    throwInvalid('music', t`It names a sound that is not in the album.`);
  if (music?.kind === 'piece' && !pieceIds.some((id) => id === music.id))
    throwInvalid('music', t`This site does not have that piece, and may need an update.`);
  return { format, onPage, words, withCandles, music, pictures, memories };
}

function checkPlaces(
  where: string,
  places: number[] | null,
  most: number,
  exists: (place: number) => boolean,
): void {
  if (!places) return;
  if (places.length > most) throwInvalid(where, plural(most, { other: `This film holds up to # of them.` }));
  if (!places.every(exists)) throwInvalid(where, t`It names something that is not in the copy.`);
  if (new Set(places).size < places.length) throwInvalid(where, t`It names something twice.`);
}

function throwInvalid(where: string, problem: string): never {
  throw new ImportError(importErrorMessages.invalid(`film.${where}`, problem));
}
