import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { unfilteredMemories } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Platform } from '~/platform/platform.server';
import { removeMemory } from './remove-memories.server';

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
