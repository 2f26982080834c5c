import type { Grant } from '~/features/memorials/access/authorize.server';
import type { SectionVisibility } from '~/features/memorials/fields/section-visibility';
import type { Life } from '~/features/memorials/life/life';
import { readLife } from '~/features/memorials/life/life-row.server';
import { storedGender } from '~/features/memorials/pets/gender';
import { countsFromRow, shownCounts } from '~/features/tributes/candles-and-flowers/offering-counts';
import { timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { readBookChoices } from '../print/book/choosing/book-row.server';
import { exportFilters } from './export-filters.server';
import {
  exportFormat,
  exportVersion,
  type ExportedDedication,
  type ExportedFilm,
  type ExportedMediaItem,
  type ExportedMemory,
  type ExportedWords,
  type ExportForm,
  type ExportHead,
} from './export-format';
import { prepareFilmExport } from './film-export.server';
import { packFilmVideos } from './pack-film-videos.server';
import { hasContent, packMediaItem, paddedNumber } from './pack-media-item.server';
import {
  groupBy,
  readItemsOfMemories,
  readMediaItems,
  type StoredMediaItem,
} from './read-media-items.server';
import { readPagesOfWords, readReplies, stillPresent, type WordsRow } from './read-words.server';
import type { StoredEntry } from './zip-plan.server';

/** A `download` grant is used only for the complete export. */
export type ExportGrant = Grant<'edit'> | Grant<'download'>;

interface BuiltExport {
  head: ExportHead;
  /** Oldest first, in pages that are read on demand. */
  memories: AsyncIterable<ExportedMemory[]>;
  dedications: AsyncIterable<ExportedDedication[]>;
  /** Call it once both lists have been read. */
  film: () => ExportedFilm | null;
  /** Every file that the export refers to. A memory's files are added as its page is read. */
  entries: StoredEntry[];
}

/** Each field is listed by name, so that a column added later is never exported by accident. */
export async function buildExport(
  platform: Platform,
  grant: ExportGrant,
  form: ExportForm,
): Promise<BuiltExport> {
  const { db } = platform;
  const { memorial } = grant;
  const { id, name, species, birthDate, passingDate, tribute, theme, privacy, shows } = memorial;
  const isComplete = form === 'complete';
  const life = await readLife(db, grant);
  const counts = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers', 'love'])
    .where('memorial_id', '=', id)
    .executeTakeFirst();
  const { hasWords, hasInAlbum, hasFilesOf } = exportFilters(memorial, form);
  const { album } = await readMediaItems(db, grant);

  const book = isComplete ? await readBookChoices(db, grant) : null;

  const entries: StoredEntry[] = [];
  const pack = (stored: StoredMediaItem, stem: string): ExportedMediaItem[] => {
    if (!hasFilesOf(stored)) return [];
    const packed = packMediaItem(stored, stem, form, book?.photos[stored.row.id]);
    if (!hasContent(packed.item)) return [];
    entries.push(...packed.entries);
    return [packed.item];
  };

  const packedAlbum = album
    .filter(hasInAlbum)
    .flatMap((stored, index) =>
      pack(stored, `album/${paddedNumber(index)}`).map((item) => ({ item, row: stored.row })),
    );
  const albumPlaces = groupBy([...packedAlbum.entries()], ([, { row }]) => row.memory_id ?? '');
  const albumIds = new Set(packedAlbum.map(({ row }) => row.id));
  const film = await prepareFilmExport(platform, grant, form, [...albumIds]);
  const videos = await packFilmVideos(db, grant, form);
  entries.push(...videos.map(({ entry }) => entry));
  // An earlier note is one that was taken down.
  const thanks = (await readReplies(db, id, [id])).findLast(hasWords);

  async function* memories(): AsyncGenerator<ExportedMemory[]> {
    let earlier = 0;
    for await (const page of readPagesOfWords(db, id, 'wall')) {
      const wanted = page.filter(hasWords);
      const ids = wanted.map((row) => row.id);
      const replies = await readReplies(db, id, ids);
      const itemsOf = await readItemsOfMemories(db, ids);
      // A memory is written and deleted together with its files. One that is still here had them all just now.
      const rows = await stillPresent(db, wanted);
      const repliesTo = groupBy(replies.filter(hasWords), ({ reply_to }) => reply_to ?? '');
      yield rows.map((row, index) => {
        film.noteWords(row.id, earlier + index);
        // A photo may have entered or left the album since that was read. It is listed once either way.
        const own = (itemsOf.get(row.id) ?? []).filter((stored) => !albumIds.has(stored.row.id));
        const media = own.flatMap((stored, at) =>
          pack(stored, `memories/${paddedNumber(earlier + index)}-${at + 1}`),
        );
        return Object.assign(wordsOf(row), {
          photos: media.filter(({ kind }) => kind === 'photo'),
          albumPhotos: (albumPlaces.get(row.id) ?? []).map(([place]) => place),
          recording: media.find(({ kind }) => kind !== 'photo') ?? null,
          loved: row.loved === 1,
          inBook: book?.memories[row.id] ?? null,
          replies: (repliesTo.get(row.id) ?? []).map(wordsOf),
        });
      });
      earlier += rows.length;
    }
  }

  async function* dedications(): AsyncGenerator<ExportedDedication[]> {
    let place = 0;
    for await (const page of readPagesOfWords(db, id, 'dedications')) {
      const rows = page.filter(hasWords);
      for (const row of rows) film.noteWords(row.id, place++);
      yield rows.flatMap((row) =>
        row.offering ? Object.assign(wordsOf(row), { offering: row.offering }) : [],
      );
    }
  }

  const head: ExportHead = {
    format: exportFormat,
    version: exportVersion,
    form,
    exportedAt: timestamp(),
    publishedAt: memorial.publishedAt,
    pet: {
      name,
      species,
      gender: storedGender(memorial.gender),
      phase: memorial.phase,
      birthDate,
      passingDate,
      tribute,
    },
    settings: {
      language: memorial.language,
      theme,
      privacy,
      // Anyone who knows an unlisted memorial's URL can open it, so an export for sharing leaves it out.
      customUrl: isComplete || privacy === 'public' ? memorial.customUrl : null,
      guestPosts: memorial.chosenGuestPosts,
      shows,
    },
    life: isComplete ? life : visiblePartsOf(life, shows),
    counts: isComplete ? countsFromRow(counts) : shownCounts(counts, memorial.phase),
    album: packedAlbum.map(({ item }) => item),
    thanks: thanks ? wordsOf(thanks) : null,
    filmVideos: videos.map(({ video }) => video),
  };
  return { head, memories: memories(), dedications: dedications(), film: film.finish, entries };
}

/** Extend it with `Object.assign`. Spreading it into a larger object would cost V8 a new shape for each row. */
function wordsOf({ name, text, status, owners_only, created_at }: WordsRow): ExportedWords {
  return { name, text, status, ownersOnly: owners_only === 1, writtenAt: created_at };
}

function visiblePartsOf(life: Life, shows: SectionVisibility): Life {
  return {
    story: life.story,
    homecoming: shows.timeline ? life.homecoming : null,
    favorites: shows.favorites ? life.favorites : {},
    answers: life.answers,
    milestones: shows.timeline ? life.milestones : [],
  };
}
