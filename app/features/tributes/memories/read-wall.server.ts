import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import {
  approvedMemories,
  isInList,
  visibleMemories,
} from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { withMemoryPhotos } from '../memory-photos/with-memory-photos.server';
import type { Memory, MemoryList, MemoryStatus, Wall } from './memory';
import { writerIdsOf } from './writer.server';

const pageSize = 10;
const maxWaitingShown = 50;

/**
 * `before` is the previous page's `older` cursor. Unlike a page number, it stays valid as new memories
 * arrive.
 */
export async function readWall(
  ctx: RequestContext,
  grant: Grant<'view'>,
  list: MemoryList,
  before: string | null,
): Promise<Wall> {
  if (!grant.can('seeWall')) return { count: 0, memories: [], older: null };
  const moderates = grant.can('moderate');
  const writers = writerIdsOf(ctx);
  const newest = (
    ownWriters: string[] = [],
  ): SelectQueryBuilder<Tables, 'memories', Selectable<Tables['memories']>> =>
    visibleMemories(ctx.db, grant, ownWriters)
      .selectAll()
      .where(isInList(list))
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc');

  const [, time, id = ''] = /^([\dT:.Z-]{24})_([0-9a-f-]{36})$/.exec(before ?? '') ?? [];
  const statuses: MemoryStatus[] = moderates ? ['approved', 'hidden'] : ['approved'];
  let page = newest()
    .where('status', 'in', statuses)
    .limit(pageSize + 1);
  if (time) page = page.where((eb) => eb(eb.refTuple('created_at', 'id'), '<', eb.tuple(time, id)));

  const screens = grant.can('screen');
  const waiting = screens
    ? newest().where('status', '=', 'waiting')
    : newest(writers).where('writer', 'in', writers).where('status', '<>', 'approved');
  const seesWaiting = !time && (screens || writers.length > 0);
  const [rows, waitingRows, count] = await Promise.all([
    page.execute(),
    seesWaiting ? waiting.limit(maxWaitingShown).execute() : [],
    countMemories(ctx.db, grant, list),
  ]);

  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const memories = [...waitingRows, ...rows.slice(0, pageSize)].map((row) =>
    writers.includes(row.writer) && !moderates ? ownMemoryFrom(row) : memoryFrom(row),
  );
  const isCutShort = screens && waitingRows.length === maxWaitingShown;
  return {
    count,
    ...(isCutShort && { moreWaiting: (await countWaiting(ctx.db, grant, list)) - maxWaitingShown }),
    memories: list === 'wall' ? await withMemoryPhotos(ctx.db, [grant], memories) : memories,
    older: last ? `${last.created_at}_${last.id}` : null,
  };
}

export async function countMemories(
  db: Database,
  grant: Grant<'view'> | Grant<'edit'>,
  list: MemoryList,
): Promise<number> {
  const { count } = await approvedMemories(db, grant, list)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

async function countWaiting(db: Database, grant: Grant<'view'>, list: MemoryList): Promise<number> {
  const { count } = await visibleMemories(db, grant)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(isInList(list))
    .where('status', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return count;
}

/** A writer is not told that their memory was hidden: to them it still appears to be waiting. */
export function ownMemoryFrom(row: Selectable<Tables['memories']>): Memory {
  return { ...memoryFrom(row), status: row.status === 'hidden' ? 'waiting' : row.status, mine: true };
}

export function memoryFrom(row: Selectable<Tables['memories']>): Memory {
  const { id, name, text, status, created_at, owners_only, offering } = row;
  return {
    id,
    name,
    text,
    status,
    createdAt: created_at,
    ...(offering && { offering }),
    ...(owners_only === 1 && { ownersOnly: true }),
  };
}
