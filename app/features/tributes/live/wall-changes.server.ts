import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import {
  unfilteredLiveMemories,
  unfilteredMemories,
} from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import { withReplies } from '../answers/read-answers.server';
import type { Memory, MemoryList, MemoryStatus } from '../memories/memory';
import { memoryFrom } from '../memories/memory-from-row.server';
import { countMemories } from '../memories/read-wall.server';
import { withMemoryMedia } from '../memory-media/with-memory-media.server';
import type { WallChange } from '../tribute-reply';
import type { MemoryAnnouncement } from './announcements.server';

type ChangesFor = (ctx: RequestContext, grant: Grant<'view'>) => Promise<WallChange[]>;

interface ChangedMemories {
  memories: Map<string, Memory>;
  hasReplies: boolean;
  count: number;
}

/**
 * The returned function gives one viewer only the changes to one list as they see it. The changed memories are
 * read once for all viewers, under the grant of the first who may see the wall.
 */
export function wallChangesReader(db: Database, list: MemoryList, all: MemoryAnnouncement[]): ChangesFor {
  const announcements = all.filter(({ isDedication }) => (isDedication ? 'dedications' : 'wall') === list);
  let changed: ChangedMemories | undefined;

  return async (ctx, grant) => {
    if (announcements.length === 0 || !grant.can('seeWall')) return [];
    const { memories, hasReplies, count } = (changed ??= await readChangedMemories(
      db,
      grant,
      list,
      announcements,
    ));
    const writers = writerIdsOf(ctx);
    const changes = new Map<string, WallChange>();
    for (const { id, writer, was } of announcements) {
      const memory = memories.get(id);
      const mine = writers.includes(writer) && !grant.can('moderate');
      const isReadable = memory && (!memory.ownersOnly || grant.can('moderate'));
      const status = statusShown(isReadable ? memory.status : null, grant, mine);
      if (!grant.can('moderate') && status === statusShown(was, grant, mine)) continue;
      const shown = memory && status ? { ...memory, status, ...(mine && { mine }) } : null;
      const [answered = shown] = shown && hasReplies ? await withReplies(db, grant, writers, [shown]) : [];
      changes.set(id, { id, memory: answered, count });
    }
    return [...changes.values()];
  };
}

async function readChangedMemories(
  db: Database,
  grant: Grant<'view'>,
  list: MemoryList,
  announcements: MemoryAnnouncement[],
): Promise<ChangedMemories> {
  const ids = announcements.map(({ id }) => id);
  const [rows, reply, count] = await Promise.all([
    unfilteredLiveMemories(db, grant, ids).selectAll().execute(),
    unfilteredMemories(db)
      .select('id')
      .where('memorial_id', '=', grant.memorial.id)
      .where('reply_to', 'in', ids)
      .limit(1)
      .executeTakeFirst(),
    countMemories(db, grant, list),
  ]);
  const memories = await withMemoryMedia(db, [grant], rows.map(memoryFrom));
  return {
    memories: new Map(memories.map((memory) => [memory.id, memory])),
    hasReplies: reply !== undefined,
    count,
  };
}

/** The status that this viewer sees, or null if the memory is not on their wall. Must match `readWall`. */
function statusShown(status: MemoryStatus | null, grant: Grant<'view'>, mine: boolean): MemoryStatus | null {
  if (status === null || status === 'approved' || grant.can('moderate')) return status;
  if (grant.can('screen')) return status === 'waiting' ? status : null;
  return mine ? 'waiting' : null;
}
