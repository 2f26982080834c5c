import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import { newestFirst, type Memory } from '../memories/memory';
import { memoryForViewer, memoryFrom } from '../memories/memory-from-row.server';

/** Adds the replies that this viewer may read. */
export async function withReplies(
  db: Database,
  grant: Grant<'view'>,
  writers: string[],
  memories: Memory[],
): Promise<Memory[]> {
  if (memories.length === 0) return memories;
  const rows = await visibleMemories(db, grant, writers)
    .selectAll()
    .where(
      'reply_to',
      'in',
      memories.map(({ id }) => id),
    )
    .execute();
  // Sorted here, or SQLite would read the whole wall in order to spare itself the sorting.
  const replies = rows
    .map((row) => memoryForViewer(row, grant, writers))
    .sort(newestFirst)
    .reverse();
  return memories.map((memory) => {
    const own = replies.filter(({ replyTo }) => replyTo === memory.id);
    return own.length > 0 ? { ...memory, replies: own } : memory;
  });
}

export async function readThanks(db: Database, grant: ReadGrant): Promise<Memory | undefined> {
  const row = await visibleMemories(db, grant)
    .selectAll()
    .where('reply_to', '=', grant.memorial.id)
    .executeTakeFirst();
  return row && memoryFrom(row);
}
