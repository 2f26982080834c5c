import { discardMedia } from '~/features/media/storage/stored-files.server';
import type { Database } from '~/platform/database/database.server';
import { announceMemory } from '../live/announcements.server';
import { lockMemories, type MemoryFilter } from './lock-memories.server';

/** Deletes the rows now. The photo files are deleted after the transaction commits. */
export async function removeMemories(transaction: Database, which: MemoryFilter): Promise<void> {
  await discardMedia(transaction, await lockMemories(transaction, which));
  const rows = await transaction
    .deleteFrom('memories')
    .where((eb) => eb.and(which))
    .returningAll()
    .execute();
  for (const row of rows) await announceMemory(transaction, row, row.status);
}
