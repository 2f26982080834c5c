import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { memoriesWrittenBy } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import { removeMemory } from './remove-memories.server';

/** Deletes what an account wrote, on every memorial. */
export async function removeAccountMemories(transaction: Database, accountId: string): Promise<void> {
  // In the order of their memorials, so that two such deletions cannot deadlock.
  const memories = await memoriesWrittenBy(transaction, `account:${accountId}`)
    .select(['id', 'memorial_id'])
    .orderBy('memorial_id')
    .execute();
  for (const { id, memorial_id } of memories) {
    const locked = await lockMemorial(transaction, memorial_id);
    if (locked) await removeMemory(transaction, locked, id);
  }
}

/** The caller must first lock each memorial that has a memory by `fromId`. */
export async function transferAccountMemories(
  transaction: Database,
  fromId: string,
  toId: string,
): Promise<void> {
  await transaction
    .updateTable('memories')
    .set({ writer: `account:${toId}` })
    .where('writer', '=', `account:${fromId}`)
    .execute();
}
