import type { Platform } from '~/platform/platform.server';
import { noFilmChoices, type FilmChoices, type MusicChoice } from '../film/film-choices';
import type { FilmContent } from '../film/film-content';
import { filmFormatIds, type FilmFormat } from '../film/film-format';
import { readFilmSettings } from '../film/film-row.server';
import { readFilmContent } from '../film/read-film-content.server';
import { storyboardOf } from '../film/storyboard/storyboard-of.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { ExportedFilm, ExportForm } from './export-format';

export interface FilmExport {
  /** Call it with each memory and dedication that the copy holds, and its place in its list. */
  noteWords: (id: string, place: number) => void;
  /** Once all of those are noted. */
  finish: () => ExportedFilm | null;
}

/**
 * The complete form has both films. The form for sharing has the one on the page, if any. Either names only what is
 * in the same copy, by its place. `albumIds` are in the order of the copy's album.
 */
export async function prepareFilmExport(
  platform: Platform,
  grant: ReadGrant,
  form: ExportForm,
  albumIds: string[],
): Promise<FilmExport> {
  const { choices, onPage } = await readFilmSettings(platform.db, grant);
  const formats = filmFormatIds.filter((format) => form === 'complete' || format === onPage);
  const contents = await Promise.all(
    formats.map((format) => readFilmContent(platform, grant, choices, format)),
  );
  const wanted = new Set([
    ...formats.flatMap((format) => choices.memories[format] ?? []),
    ...contents.flatMap(({ quotes, candles }) => [...quotes, ...candles.names].map(({ id }) => id)),
  ]);
  const places = new Map(albumIds.map((id, place) => [id, place]));

  const placesOf = (lists: FilmChoices['pictures']): ExportedFilm['pictures'] => {
    const of = (format: FilmFormat): number[] | null =>
      formats.includes(format) ? (lists[format]?.flatMap((id) => places.get(id) ?? []) ?? null) : null;
    return { tall: of('tall'), wide: of('wide') };
  };
  const scenesOf = (format: FilmFormat): ExportedFilm['scenes'][FilmFormat] => {
    const content = contents.find((each) => each.format === format);
    return content ? describeScenes(content, places) : [];
  };

  return {
    noteWords(id, place) {
      if (wanted.has(id)) places.set(id, place);
    },
    finish: () =>
      formats.length === 0
        ? null
        : {
            format: form === 'complete' ? choices.format : (onPage ?? noFilmChoices.format),
            onPage,
            words: choices.words,
            withCandles: choices.withCandles,
            music: describeMusic(choices.music, places),
            pictures: placesOf(choices.pictures),
            memories: placesOf(choices.memories),
            scenes: { tall: scenesOf('tall'), wide: scenesOf('wide') },
          },
  };
}

function describeMusic(music: MusicChoice | null, places: Map<string, number>): ExportedFilm['music'] {
  if (music?.kind !== 'sound') return music;
  const place = places.get(music.id);
  return place === undefined ? { kind: 'none' } : { kind: 'sound', place };
}

/** A private page's film can quote what is for its owners only, which a copy for sharing must not hold. */
function describeScenes(
  content: FilmContent,
  places: Map<string, number>,
): ExportedFilm['scenes'][FilmFormat] {
  const isInCopy = ({ id }: { id: string }): boolean => places.has(id);
  const { scenes } = storyboardOf({
    ...content,
    pictures: content.pictures.filter(isInCopy),
    quotes: content.quotes.filter(isInCopy),
    candles: { ...content.candles, names: content.candles.names.filter(isInCopy) },
  });
  return scenes.map(({ start, picture, text }) => ({
    start: Math.round(start * 10) / 10,
    picture: places.get(picture?.item.id ?? '') ?? null,
    words: text?.paragraphs.map((paragraph) => paragraph.text) ?? [],
  }));
}
