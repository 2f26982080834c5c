import { randomUUID } from 'node:crypto';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { MemoryInput } from './memory';

/** No account or browser has this id, so the words stay whatever becomes of the person who wrote them. */
export const handoverWriter = 'handover';

/** Puts the words that came with a handover on the wall, for the owners alone. They read in the order given. */
export async function insertHandoverWords(
  transaction: Database,
  locked: LockedMemorial,
  words: MemoryInput[],
): Promise<void> {
  if (words.length === 0) return;
  const now = Date.now();
  const rows = words.map(({ name, text }, index) => {
    const id = randomUUID();
    // The wall shows the newest first.
    const created_at = new Date(now - index).toISOString();
    const state = { status: 'approved', owners_only: 1 } as const;
    return {
      id,
      memorial_id: locked.id,
      writer: handoverWriter,
      fingerprint: id,
      name,
      text,
      created_at,
      ...state,
    };
  });
  await transaction.insertInto('memories').values(rows).execute();
}

/** The id of the first of those words, from the latest handover that had any. */
export async function findHandoverNote(db: Database, grant: Grant<'edit'>): Promise<string | null> {
  const note = await visibleMemories(db, grant)
    .select('id')
    .where('writer', '=', handoverWriter)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return note?.id ?? null;
}
