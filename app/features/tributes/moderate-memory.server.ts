import type { Grant } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import type { Platform } from '~/platform/platform.server';
import type { Memory } from './memory';
import { memoryFrom } from './read-wall.server';

export type Verdict = 'approve' | 'hide' | 'delete';

/** Returns the memory as it now is, or null when it is gone. */
export async function moderateMemory(
  { db }: Platform,
  { memorial }: Grant<'moderate'>,
  memoryId: string,
  verdict: Verdict,
): Promise<Memory | null> {
  if (!isUuid(memoryId)) return null;
  if (verdict === 'delete') {
    await db
      .deleteFrom('memories')
      .where('memorial_id', '=', memorial.id)
      .where('id', '=', memoryId)
      .execute();
    return null;
  }
  const row = await db
    .updateTable('memories')
    .set({ status: verdict === 'approve' ? 'approved' : 'hidden' })
    .where('memorial_id', '=', memorial.id)
    .where('id', '=', memoryId)
    .returningAll()
    .executeTakeFirst();
  return row ? memoryFrom(row) : null;
}
