import { isDeepStrictEqual } from 'node:util';
import { pieceIds } from '~/features/artwork/music/pieces';
import type { ExportedFilm } from '../export/export-format';
import { noFilmChoices, type FilmChoices } from '../film/film-choices';
import { writeFilmSettings } from '../film/film-row.server';
import type { CheckedMediaItem } from './check-export';
import type { ImportTarget } from './import-target.server';

type IdAt = (place: number) => string | undefined;

/** `quotedIds` are the new ids of the memories that the film names, by their place. */
export async function insertImportedFilm(
  { exported: { film, album }, change }: ImportTarget,
  mediaIds: Map<CheckedMediaItem, string>,
  quotedIds: Map<number, string>,
): Promise<void> {
  if (!film) return;
  const mediaIdAt: IdAt = (place) => album[place] && mediaIds.get(album[place]);
  const { format, onPage, words, withCandles } = film;
  const choices: FilmChoices = {
    format,
    words,
    withCandles,
    pictures: idsOf(film.pictures, mediaIdAt),
    memories: idsOf(film.memories, (place) => quotedIds.get(place)),
    music: musicOf(film.music, mediaIdAt),
  };
  if (onPage === null && isDeepStrictEqual(choices, noFilmChoices)) return;
  await change((transaction, locked) => writeFilmSettings(transaction, locked, { choices, onPage }));
}

function idsOf({ tall, wide }: ExportedFilm['pictures'], idAt: IdAt): FilmChoices['pictures'] {
  const of = (places: number[] | null): string[] | null =>
    places?.flatMap((place) => idAt(place) ?? []) ?? null;
  return { tall: of(tall), wide: of(wide) };
}

function musicOf(music: ExportedFilm['music'], mediaIdAt: IdAt): FilmChoices['music'] {
  if (music === null || music.kind === 'none') return music;
  if (music.kind === 'sound') return { kind: 'sound', id: mediaIdAt(music.place) ?? '' };
  const id = pieceIds.find((each) => each === music.id);
  return id ? { kind: 'piece', id } : null;
}
