import { sql } from 'kysely';
import { bestPictures } from '~/features/media/best/best-pictures.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { countMemories } from '~/features/tributes/memories/read-wall.server';
import type { Database } from '~/platform/database/database.server';
import { printablePhotos } from '../../printable-photos.server';
import { bookLimits } from '../book-limits';
import { applyPicks, type BookList, type Picks } from './book-choices';

/** With fewer stars than this, the album's best photos fill the book up to `filledTo`. */
const enoughStars = 10;
const filledTo = 30;

export interface Selection {
  /** What is in the book, in no particular order. */
  ids: string[];
  /** What would be in it if the owners had chosen nothing. */
  defaults: string[];
  /** How many there are to choose from. */
  total: number;
}

export function printableMemories(db: Database, grant: Grant<'edit'>): ReturnType<typeof approvedMemories> {
  return approvedMemories(db, grant, 'wall').orderBy('created_at').orderBy('id');
}

export async function readSelection(
  db: Database,
  grant: Grant<'edit'>,
  list: BookList,
  picks: Picks,
): Promise<Selection> {
  const { defaults, total } = await (list === 'photos' ? defaultPhotos : defaultMemories)(db, grant);
  const added = Object.keys(picks).filter((id) => picks[id]);
  const printable = await printableAmong(db, grant, list, added);
  const current = Object.entries(picks).filter(([id, isIn]) => !isIn || printable.has(id));
  return { ids: applyPicks(defaults, Object.fromEntries(current), bookLimits[list]), defaults, total };
}

/** Drops the ids of what is deleted, veiled, hidden or another memorial's. */
export async function printableAmong(
  db: Database,
  grant: Grant<'edit'>,
  list: BookList,
  ids: string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await (list === 'photos'
    ? printablePhotos(db, grant).select('id').where('id', 'in', ids).execute()
    : printableMemories(db, grant).select('id').where('id', 'in', ids).execute());
  return new Set(rows.map(({ id }) => id));
}

async function defaultPhotos(db: Database, grant: Grant<'edit'>): Promise<Omit<Selection, 'ids'>> {
  const { total, stars } = await printablePhotos(db, grant)
    .select((eb) => [
      eb.fn.countAll<number>().as('total'),
      sql<number>`count(case when starred = 1 then 1 end)`.as('stars'),
    ])
    .executeTakeFirstOrThrow();
  const count = stars < enoughStars ? filledTo : Math.min(stars, bookLimits.photos);
  const best = await bestPictures(db, grant, { count, stillsOnly: true });
  return { defaults: best.map(({ id }) => id), total };
}

async function defaultMemories(db: Database, grant: Grant<'edit'>): Promise<Omit<Selection, 'ids'>> {
  const rows = await printableMemories(db, grant).select('id').limit(bookLimits.memories).execute();
  return { defaults: rows.map(({ id }) => id), total: await countMemories(db, grant, 'wall') };
}
