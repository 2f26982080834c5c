import { sql } from 'kysely';
import { inAlbumOrder } from '~/features/media/album/album-order.server';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { picturesOf } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { FilmChoices } from '../film-choices';
import type { FilmContent } from '../film-content';
import { filmMemories, filmPictures, quoteFrom } from '../film-queries.server';
import type { FilmEditorView, FilmList } from './film-editor-view';

const picturesOnAPage = 24;
const memoriesOnAPage = 10;

const count = sql<number>`count(*)`.as('count');

interface Shown {
  content: FilmContent;
  choices: FilmChoices;
  query: URLSearchParams;
}

export async function readPictureList(
  db: Database,
  grant: Grant<'edit'>,
  { content, choices, query }: Shown,
): Promise<FilmEditorView['pictures']> {
  const [usable, byVeil] = await Promise.all([
    filmPictures(db, grant).select(count).executeTakeFirstOrThrow(),
    picturesOf(db, grant).select(['veiled', count]).groupBy('veiled').execute(),
  ]);
  const [unveiled = 0, veiled = 0] = [0, 1].map((flag) => byVeil.find((row) => row.veiled === flag)?.count);
  return {
    inFilm: content.pictures,
    isAutomatic: choices.pictures[content.format] === null,
    total: usable.count,
    leftOut: { veiled, unplayable: unveiled - usable.count },
    choosing: await readPage(query.get('pictures'), usable.count, picturesOnAPage, async (offset) => {
      const page = inAlbumOrder(filmPictures(db, grant)).selectAll().limit(picturesOnAPage).offset(offset);
      return (await page.execute()).map(mediaItemFrom);
    }),
  };
}

export async function readMemoryList(
  db: Database,
  grant: Grant<'edit'>,
  { content, choices, query }: Shown,
): Promise<FilmEditorView['memories']> {
  const memories = filmMemories(db, grant);
  const [usable, ownersOnly] = await Promise.all([
    memories.select(count).executeTakeFirstOrThrow(),
    memories
      .select('id')
      .where('owners_only', '=', 1)
      .where('id', 'in', ['', ...content.quotes.map(({ id }) => id)])
      .execute(),
  ]);
  return {
    inFilm: content.quotes.map((quote) => ({
      ...quote,
      ownersOnly: ownersOnly.some(({ id }) => id === quote.id),
    })),
    isAutomatic: choices.memories[content.format] === null,
    total: usable.count,
    isWallShown: grant.can('seeWall'),
    choosing: await readPage(query.get('memories'), usable.count, memoriesOnAPage, async (offset) => {
      const rows = await memories
        .select(['id', 'name', 'text', 'owners_only'])
        .orderBy('created_at')
        .orderBy('id')
        .limit(memoriesOnAPage)
        .offset(offset)
        .execute();
      return rows.map((row) => ({ ...quoteFrom(row), ownersOnly: row.owners_only === 1 }));
    }),
  };
}

/** A page past either end gives the nearest one. */
async function readPage<Item>(
  asked: string | null,
  total: number,
  size: number,
  read: (offset: number) => Promise<Item[]>,
): Promise<FilmList<Item>['choosing']> {
  if (asked === null || total === 0) return null;
  const pages = Math.ceil(total / size);
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(asked)) || 1));
  return { items: await read((page - 1) * size), page, pages };
}
