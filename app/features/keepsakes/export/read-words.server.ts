import type { Selectable } from 'kysely';
import { isInList, type MemoryList } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

const columns = [
  'id',
  'name',
  'text',
  'status',
  'owners_only',
  'offering',
  'reply_to',
  'loved',
  'created_at',
] as const;

export type WordsRow = Pick<Selectable<Tables['memories']>, (typeof columns)[number]>;

/** A new status does not compile until it is listed here. */
const everyStatus: { [Status in WordsRow['status']]: Status } = {
  approved: 'approved',
  waiting: 'waiting',
  hidden: 'hidden',
};

/** With 200, exporting a long wall took twice the memory. */
const pageSize = 50;

/** Every row of one list, oldest first, a page at a time. */
export async function* readPagesOfWords(
  db: Database,
  memorialId: string,
  list: MemoryList,
): AsyncGenerator<WordsRow[]> {
  let last: WordsRow | undefined;
  do {
    const page = await readPageAfter(db, memorialId, list, last);
    if (page.length > 0) yield page;
    last = page[pageSize - 1];
  } while (last);
}

/**
 * A list's index is in order only within one status, so this takes a page from each. It is one statement, so that a
 * memory that is approved or hidden meanwhile is still read exactly once.
 */
function readPageAfter(
  db: Database,
  memorialId: string,
  list: MemoryList,
  last: WordsRow | undefined,
): Promise<WordsRow[]> {
  let rest = db
    .selectFrom('memories')
    .select(columns)
    .where('memorial_id', '=', memorialId)
    .where(isInList(list))
    .orderBy('created_at')
    .orderBy('id')
    .limit(pageSize);
  if (last)
    rest = rest.where((eb) => eb(eb.refTuple('created_at', 'id'), '>', eb.tuple(last.created_at, last.id)));
  return Object.values(everyStatus)
    .map((status) => db.selectFrom(rest.where('status', '=', status).as('page')).selectAll())
    .reduce((all, one) => all.unionAll(one))
    .orderBy('created_at')
    .orderBy('id')
    .limit(pageSize)
    .execute();
}

/** Oldest first. The owners' thanks is a reply to the memorial itself. */
export async function readReplies(db: Database, memorialId: string, toIds: string[]): Promise<WordsRow[]> {
  if (toIds.length === 0) return [];
  return db
    .selectFrom('memories')
    .select(columns)
    .where('memorial_id', '=', memorialId)
    .where('reply_to', 'in', toIds)
    .orderBy('reply_to')
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

/** Those of `rows` that have not been deleted since they were read. */
export async function stillPresent(db: Database, rows: WordsRow[]): Promise<WordsRow[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const present = await db.selectFrom('memories').select('id').where('id', 'in', ids).execute();
  const presentIds = new Set(present.map(({ id }) => id));
  return rows.filter(({ id }) => presentIds.has(id));
}
