import { authorizeManaged } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { managedMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Memory } from '~/features/tributes/memories/memory';
import { memoryFrom } from '~/features/tributes/memories/memory-from-row.server';
import { memorialIdsWithHelpers } from '~/features/tributes/memories/wall-rights.server';
import { withMemoryMedia } from '~/features/tributes/memory-media/with-memory-media.server';
import type { Platform } from '~/platform/platform.server';
import { formatCursor, parseCursor } from './cursor';

export interface ModerationQueue {
  waiting: {
    memory: Memory;
    memorialId: string;
    petName: string;
    phase: Phase;
    hasHelper: boolean;
    isPrivate: boolean;
  }[];
  /** The cursor of the next page. */
  older: string | null;
}

/** The memories waiting for approval on every memorial that an account manages. */
export async function readModerationQueue(
  platform: Platform,
  accountId: string,
  { size, before = null }: { size: number; before?: string | null },
): Promise<ModerationQueue> {
  const cursor = parseCursor(before);
  let query = managedMemories(platform.db, accountId)
    .selectAll('memories')
    .select(['memorials.name as petName', 'memorials.phase', 'memorials.privacy'])
    .where('memories.status', '=', 'waiting')
    .orderBy('memories.created_at', 'desc')
    .orderBy('memories.id', 'desc')
    .limit(size + 1);
  if (cursor) {
    query = query.where((eb) =>
      eb(eb.refTuple('memories.created_at', 'memories.id'), '<', eb.tuple(cursor.time, cursor.id)),
    );
  }
  const rows = await query.execute();
  const idsWithHelper = await memorialIdsWithHelpers(
    platform,
    rows.map((row) => row.memorial_id),
  );
  const grants = rows.length > 0 ? await authorizeManaged(platform.db, accountId) : [];
  const memories = await withMemoryMedia(platform.db, grants, rows.map(memoryFrom));
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    waiting: rows.slice(0, size).map((row, index) => ({
      memory: memories[index] ?? memoryFrom(row),
      memorialId: row.memorial_id,
      petName: row.petName,
      phase: row.phase,
      hasHelper: idsWithHelper.has(row.memorial_id),
      isPrivate: row.privacy === 'private',
    })),
    older: last ? formatCursor({ time: last.created_at, id: last.id }) : null,
  };
}
