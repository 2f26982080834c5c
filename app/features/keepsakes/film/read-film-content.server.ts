import type { PieceId } from '~/features/artwork/music/pieces';
import { bestPictures } from '~/features/media/best/best-pictures.server';
import { inAlbumOrder } from '~/features/media/album/album-order.server';
import type { MediaItem } from '~/features/media/media-item';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { petOf, type Phase } from '~/features/memorials/memorial';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { wordsOf } from './default-words.server';
import type { FilmChoices, MusicChoice } from './film-choices';
import type { FilmContent, Quote } from './film-content';
import { filmFormats, type FilmFormat } from './film-format';
import { filmMemories, filmPictures, filmSounds, quoteFrom } from './film-queries.server';

/** How many a film has when its owner has chosen nothing. */
const usual: Record<FilmFormat, { pictures: number; memories: number; names: number }> = {
  tall: { pictures: 8, memories: 1, names: 12 },
  wide: { pictures: 50, memories: 4, names: 24 },
};

const usualPiece: Record<Phase, PieceId> = { living: 'waltz', memorial: 'tender' };

/** It is the same for an owner and a visitor, so a film never shows more than the page. */
export async function readFilmContent(
  platform: Platform,
  grant: ReadGrant,
  choices: FilmChoices,
  format: FilmFormat,
): Promise<FilmContent> {
  const { db } = platform;
  const pet = petOf(grant.memorial);
  const [pictures, mainPhoto, quotes, candles, music] = await Promise.all([
    readPictures(db, grant, format, choices.pictures[format]),
    mainPhotoOf(db, grant),
    readQuotes(db, grant, format, choices.memories[format]),
    choices.withCandles && pet.phase === 'memorial'
      ? readCandles(platform, grant, format)
      : { count: 0, names: [] },
    readMusic(db, grant, choices.music),
  ]);
  const chosenLists = (['pictures', 'memories'] as const).filter((list) => choices[list][format]);
  const { language } = grant.memorial;
  const words = wordsOf(grant.memorial, choices);
  const suggestedParts = (['opening', 'closing'] as const).filter((part) => choices.words[part] === null);
  return {
    format,
    pet,
    language,
    words,
    suggestedParts,
    pictures,
    mainPhoto,
    quotes,
    chosenLists,
    candles,
    music,
  };
}

export async function readPictures(
  db: Database,
  grant: ReadGrant,
  format: FilmFormat,
  chosen: string[] | null,
): Promise<MediaItem[]> {
  const ids =
    chosen?.slice(0, filmFormats[format].mostPictures) ??
    (await bestPictures(db, grant, { count: usual[format].pictures, forFilm: true })).map(({ id }) => id);
  if (ids.length === 0) return [];
  const rows = await inAlbumOrder(filmPictures(db, grant).where('id', 'in', ids))
    .selectAll()
    .execute();
  return (chosen ? inOrderOf(ids, rows) : rows).map(mediaItemFrom);
}

/** Unless the owner has chosen: those with a heart first, and then the earliest, one from each writer. */
export async function readQuotes(
  db: Database,
  grant: ReadGrant,
  format: FilmFormat,
  chosen: string[] | null,
): Promise<Quote[]> {
  const memories = filmMemories(db, grant).select(['id', 'name', 'text']);
  if (chosen) {
    const ids = chosen.slice(0, filmFormats[format].mostMemories);
    if (ids.length === 0) return [];
    return inOrderOf(ids, await memories.where('id', 'in', ids).execute()).map(quoteFrom);
  }
  const rows = await memories
    // A film gets passed around, so what is for the owners only is in it only if they choose it.
    .where('owners_only', '=', 0)
    .orderBy('loved', 'desc')
    .orderBy('created_at')
    .orderBy('id')
    .limit(40)
    .execute();
  return firstOfEachName(rows).slice(0, usual[format].memories).map(quoteFrom);
}

async function readCandles(
  platform: Platform,
  grant: ReadGrant,
  format: FilmFormat,
): Promise<FilmContent['candles']> {
  const [{ candles }, rows] = await Promise.all([
    readOfferingCounts(platform, grant),
    approvedMemories(platform.db, grant, 'dedications')
      .select(['id', 'name'])
      .where('offering', '=', 'candle')
      .where('name', '<>', '')
      .orderBy('created_at')
      .orderBy('id')
      .limit(100)
      .execute(),
  ]);
  const names = firstOfEachName(rows)
    .slice(0, usual[format].names)
    .map(({ id, name }) => ({ id, name: replacePastedCharacters(name) }));
  return { count: Math.max(candles, names.length), names };
}

/** A sound that is no longer shown gives way to silence, since its owner did not choose our music. */
async function readMusic(
  db: Database,
  grant: ReadGrant,
  chosen: MusicChoice | null,
): Promise<FilmContent['music']> {
  if (chosen?.kind !== 'sound') return chosen ?? { kind: 'piece', id: usualPiece[grant.memorial.phase] };
  const row = await filmSounds(db, grant).where('id', '=', chosen.id).selectAll().executeTakeFirst();
  return row ? { ...chosen, item: mediaItemFrom(row) } : { kind: 'none' };
}

function inOrderOf<Row extends { id: string }>(ids: string[], rows: Row[]): Row[] {
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

function firstOfEachName<Row extends { name: string }>(rows: Row[]): Row[] {
  return rows.filter((row, at) => rows.findIndex(({ name }) => name === row.name) === at);
}
