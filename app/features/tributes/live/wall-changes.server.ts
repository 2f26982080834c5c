import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { MemoryStatus } from '../memories/memory';
import { countMemories, memoryFrom } from '../memories/read-wall.server';
import { writerIdsOf } from '../memories/writer.server';
import { withMemoryPhotos } from '../memory-photos/with-memory-photos.server';
import type { WallChange } from '../tribute-reply';
import type { MemoryAnnouncement } from './announcements.server';

type ChangesFor = (ctx: RequestContext, grant: Grant<'view'>) => WallChange[];

/**
 * Reads the changed memories once for all viewers. The returned function gives one viewer only the changes to
 * the wall as they see it.
 */
export async function readWallChanges(
  db: Database,
  memorialId: string,
  announcements: MemoryAnnouncement[],
): Promise<ChangesFor> {
  if (announcements.length === 0) return () => [];
  const ids = announcements.map(({ id }) => id);
  const [rows, count] = await Promise.all([
    db.selectFrom('memories').selectAll().where('id', 'in', ids).where('taken_down', '=', 0).execute(),
    countMemories(db, memorialId),
  ]);
  const read = await withMemoryPhotos(db, rows.map(memoryFrom));
  const memories = new Map(read.map((memory) => [memory.id, memory]));

  return (ctx, grant) => {
    if (!grant.can('seeWall')) return [];
    const writers = writerIdsOf(ctx);
    const changes = new Map<string, WallChange>();
    for (const { id, writer, was } of announcements) {
      const memory = memories.get(id);
      const mine = writers.includes(writer) && !grant.can('moderate');
      const status = statusShown(memory?.status ?? null, grant, mine);
      if (status === statusShown(was, grant, mine)) continue;
      const shown = memory && status ? { ...memory, status, ...(mine && { mine }) } : null;
      changes.set(id, { id, memory: shown, count });
    }
    return [...changes.values()];
  };
}

/** The status that this viewer sees, or null if the memory is not on their wall. Must match `readWall`. */
function statusShown(status: MemoryStatus | null, grant: Grant<'view'>, mine: boolean): MemoryStatus | null {
  if (status === null || status === 'approved' || grant.can('moderate')) return status;
  if (grant.can('screen')) return status === 'waiting' ? status : null;
  return mine ? 'waiting' : null;
}
