import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { announceMemory } from '../live/announcements.server';
import { withMemoryPhotos } from '../memory-photos/with-memory-photos.server';
import { lockMemories } from './lock-memories.server';
import type { Memory } from './memory';
import { memoryFrom } from './read-wall.server';
import { removeMemories } from './remove-memories.server';
import { writerIdsOf } from './writer.server';

/**
 * Approves or hides a memory, and returns it as this viewer may now see it. A helper (who can screen but not
 * moderate) can only act on waiting memories.
 */
export async function approveOrHideMemory(
  { db }: Platform,
  grant: Grant<'screen'>,
  memoryId: string,
  verdict: 'approve' | 'hide',
): Promise<Memory | null> {
  if (!isUuid(memoryId)) return null;
  const moderates = grant.can('moderate');
  const row = await db.transaction().execute(async (transaction) => {
    const photos = await lockMemories(transaction, { id: memoryId, memorial_id: grant.memorial.id });
    const before = await transaction
      .selectFrom('memories')
      .selectAll()
      .where('memorial_id', '=', grant.memorial.id)
      .where('id', '=', memoryId)
      .where('taken_down', '=', 0)
      .$if(!moderates, (query) => query.where('status', '=', 'waiting'))
      .executeTakeFirst();
    if (!before) return undefined;
    await announceMemory(transaction, before, before.status);
    // The storage allowance is not checked: approving never fails, even if it takes the owner over it.
    if (verdict === 'approve' && photos.length > 0)
      await transaction.updateTable('media').set({ counted: 1 }).where('id', 'in', photos).execute();
    return transaction
      .updateTable('memories')
      .set({ status: verdict === 'approve' ? 'approved' : 'hidden' })
      .where('id', '=', memoryId)
      .returningAll()
      .executeTakeFirst();
  });
  const shown = row && (moderates || row.status === 'approved') ? [memoryFrom(row)] : [];
  return (await withMemoryPhotos(db, shown))[0] ?? null;
}

export async function deleteMemory(
  { db }: Platform,
  { memorial }: Grant<'moderate'>,
  memoryId: string,
): Promise<void> {
  if (!isUuid(memoryId)) return;
  await removeMemory(db, memorial.id, memoryId);
}

/** Lets a writer remove their own memory. Returns false if it exists and someone else wrote it. */
export async function withdrawMemory(
  ctx: RequestContext,
  { memorial }: Grant<'view'>,
  memoryId: string,
): Promise<boolean> {
  if (!isUuid(memoryId)) return false;
  const { db } = ctx;
  const row = await db
    .selectFrom('memories')
    .select('writer')
    .where('memorial_id', '=', memorial.id)
    .where('id', '=', memoryId)
    .executeTakeFirst();
  if (!row) return true;
  if (!writerIdsOf(ctx).includes(row.writer)) return false;
  await removeMemory(db, memorial.id, memoryId);
  return true;
}

function removeMemory(db: Database, memorialId: string, memoryId: string): Promise<void> {
  return db
    .transaction()
    .execute((transaction) => removeMemories(transaction, { id: memoryId, memorial_id: memorialId }));
}
