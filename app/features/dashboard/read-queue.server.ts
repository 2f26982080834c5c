import { keptBy } from '~/features/memorials/list-conditions.server';
import type { Memory } from '~/features/tributes/memory';
import { withPhotos } from '~/features/tributes/photos/with-photos.server';
import { memoryFrom } from '~/features/tributes/read-wall.server';
import { withHelpers } from '~/features/tributes/wall-rights.server';
import type { Platform } from '~/platform/platform.server';
import { readCursor, writeCursor } from './cursor';

export interface Queue {
  waiting: { memory: Memory; memorialId: string; petName: string; hasHelper: boolean; isPrivate: boolean }[];
  /** The cursor of the next page. */
  older: string | null;
}

/** The memories waiting for approval on every memorial that an account manages. */
export async function readQueue(
  platform: Platform,
  accountId: string,
  { size, before = null }: { size: number; before?: string | null },
): Promise<Queue> {
  const cursor = readCursor(before);
  let query = platform.db
    .selectFrom('memorials')
    .where(keptBy(accountId))
    .innerJoin('memories', 'memories.memorial_id', 'memorials.id')
    .selectAll('memories')
    .select(['memorials.name as petName', 'memorials.privacy'])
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
  const idsWithHelper = await withHelpers(
    platform,
    rows.map((row) => row.memorial_id),
  );
  const memories = await withPhotos(platform.db, rows.map(memoryFrom));
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    waiting: rows.slice(0, size).map((row, index) => ({
      memory: memories[index] ?? memoryFrom(row),
      memorialId: row.memorial_id,
      petName: row.petName,
      hasHelper: idsWithHelper.has(row.memorial_id),
      isPrivate: row.privacy === 'private',
    })),
    older: last ? writeCursor({ time: last.created_at, id: last.id }) : null,
  };
}
