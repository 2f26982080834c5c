import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import {
  approvedMemories,
  isInList,
  visibleMemories,
} from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { readThanks, withReplies } from '../answers/read-answers.server';
import { withMemoryMedia } from '../memory-media/with-memory-media.server';
import type { Memory, MemoryList, MemoryStatus, Wall } from './memory';
import { memoryForViewer } from './memory-from-row.server';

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
  const isWallTop = list === 'wall' && !time;
  const withWaitingReply = visibleMemories(ctx.db, grant)
    .select('reply_to')
    .where('status', '=', 'waiting')
    .where('reply_to', 'is not', null);
  const [rows, waitingRows, answeredRows, thanks, count] = await Promise.all([
    page.execute(),
    seesWaiting ? waiting.limit(maxWaitingShown).execute() : [],
    isWallTop && screens ? newest().where('id', 'in', withWaitingReply).limit(maxWaitingShown).execute() : [],
    isWallTop ? readThanks(ctx.db, grant) : undefined,
    countMemories(ctx.db, grant, list),
  ]);

  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const byId = new Map(
    [...waitingRows, ...rows.slice(0, pageSize), ...answeredRows].map((row) => [row.id, row]),
  );
  const memories = [...byId.values()].map((row) => memoryForViewer(row, grant, writers));
  const isCutShort = screens && waitingRows.length === maxWaitingShown;
  return {
    count,
    ...(isCutShort && { moreWaiting: (await countWaiting(ctx.db, grant, list)) - maxWaitingShown }),
    memories: list === 'wall' ? await completeMemories(ctx.db, grant, writers, memories) : memories,
    ...(thanks && { thanks }),
    older: last ? `${last.created_at}_${last.id}` : null,
  };
}

/** One memory or dedication as this viewer sees it now, or null if they do not. */
export async function readMemory(
  db: Database,
  grant: Grant<'view'>,
  writers: string[],
  id: string,
): Promise<Memory | null> {
  if (!isUuid(id)) return null;
  const row = await visibleMemories(db, grant, writers)
    .selectAll()
    .where('id', '=', id)
    .where('reply_to', 'is', null)
    .executeTakeFirst();
  const [memory = null] = row
    ? await completeMemories(db, grant, writers, [memoryForViewer(row, grant, writers)])
    : [];
  return memory;
}

async function completeMemories(
  db: Database,
  grant: Grant<'view'>,
  writers: string[],
  memories: Memory[],
): Promise<Memory[]> {
  return withReplies(db, grant, writers, await withMemoryMedia(db, [grant], memories));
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
