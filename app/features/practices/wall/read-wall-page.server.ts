import type { WallRow, WallRows } from '~/features/memorials/queries/practice-wall.server';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Paging } from './wall';

const pageSize = 24;

/** A page past the end gives the last one, since a wall can shrink under a link. */
export async function readWallPage(entries: WallRows, asked: number): Promise<Paging & { rows: WallRow[] }> {
  const { count } = await entries
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const pageCount = Math.max(1, Math.ceil(count / pageSize));
  const page = Math.min(asked, pageCount);
  const rows = await entries
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { page, pageCount, rows: rows.map((row) => ({ ...row, name: replacePastedCharacters(row.name) })) };
}
