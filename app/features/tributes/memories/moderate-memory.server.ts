import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { countMemoryPhotosInAllowance } from '~/features/media/storage/change-media-rows.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { unfilteredMemories, visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Platform } from '~/platform/platform.server';
import { announceMemory } from '../live/announcements.server';
import { withMemoryPhotos } from '../memory-photos/with-memory-photos.server';
import type { Memory } from './memory';
import { memoryFrom } from './read-wall.server';
import { removeMemory } from './remove-memories.server';
import { writerIdsOf } from './writer.server';

/**
 * Approves or hides a memory, and returns it as this viewer may now see it. A helper (who can screen but not
 * moderate) can only act on waiting memories.
 */
export async function approveOrHideMemory(
  { db }: Platform,
  grant: Grant<'screen'>,
  memoryId: string,
  intent: 'approve' | 'hide',
): Promise<Memory | null> {
  if (!isUuid(memoryId)) return null;
  const moderates = grant.can('moderate');
  const row = await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    const before = await visibleMemories(transaction, grant)
      .selectAll()
      .where('id', '=', memoryId)
      .$if(!moderates, (query) => query.where('status', '=', 'waiting'))
      .executeTakeFirst();
    if (!before) return undefined;
    await announceMemory(transaction, before, before.status);
    if (intent === 'approve') await countMemoryPhotosInAllowance(transaction, locked, memoryId);
    return transaction
      .updateTable('memories')
      .set({ status: intent === 'approve' ? 'approved' : 'hidden' })
      .where('id', '=', memoryId)
      .returningAll()
      .executeTakeFirst();
  });
  const shown = row && (moderates || row.status === 'approved') ? [memoryFrom(row)] : [];
  return (await withMemoryPhotos(db, [grant], shown))[0] ?? null;
}

export async function deleteMemory(
  { db }: Platform,
  grant: Grant<'moderate'>,
  memoryId: string,
): Promise<void> {
  if (!isUuid(memoryId)) return;
  await changeMemorialIfPresent(db, grant, (transaction, locked) =>
    removeMemory(transaction, locked, memoryId),
  );
}

/** Lets a writer remove their own memory. Returns false if it exists and someone else wrote it. */
export async function withdrawMemory(
  ctx: RequestContext,
  grant: Grant<'view'>,
  memoryId: string,
): Promise<boolean> {
  if (!isUuid(memoryId)) return false;
  const { db } = ctx;
  const row = await unfilteredMemories(db)
    .select('writer')
    .where('memorial_id', '=', grant.memorial.id)
    .where('id', '=', memoryId)
    .executeTakeFirst();
  if (!row) return true;
  if (!writerIdsOf(ctx).includes(row.writer)) return false;
  await changeMemorialIfPresent(db, grant, (transaction, locked) =>
    removeMemory(transaction, locked, memoryId),
  );
  return true;
}
