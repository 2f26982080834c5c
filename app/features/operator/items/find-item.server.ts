import { operatorSight } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import type { Memorial } from '~/features/memorials/memorial';
import { memorialFrom } from '~/features/memorials/memorial-row.server';
import type { Target } from '~/features/takedowns/target';
import type { Database } from '~/platform/database/database.server';
import type { OperatorGrant } from '../operator-grant.server';

/** A memorial, memory or media item that an operator may act on. */
export interface Item {
  target: Target;
  memorial: Memorial;
  sight: ReturnType<typeof operatorSight>;
}

/**
 * `handle` is the id of an open report, of a takedown, or of something that every visitor can see. The
 * console refers to items by handle, because an unlisted memorial's id would let an operator open all of it.
 */
export async function findItem(db: Database, _grant: OperatorGrant, handle: string): Promise<Item | null> {
  if (!isUuid(handle)) return null;
  const filed = await findFiled(db, handle);
  const target = filed ?? (await findShown(db, handle));
  if (!target) return null;
  const row = await db
    .selectFrom('memorials')
    .selectAll()
    .where('id', '=', target.memorialId)
    .executeTakeFirst();
  if (!row) return null;
  const memorial = memorialFrom(row);
  const sight = operatorSight(memorial);
  return filed || sight === 'anything' ? { target, memorial, sight } : null;
}

async function findFiled(db: Database, handle: string): Promise<Target | undefined> {
  for (const table of ['reports', 'takedowns'] as const) {
    const row = await db
      .selectFrom(table)
      .select(['kind', 'target_id', 'memorial_id'])
      .where('id', '=', handle)
      .executeTakeFirst();
    if (row?.memorial_id) return { kind: row.kind, id: row.target_id, memorialId: row.memorial_id };
  }
  return undefined;
}

/** Finds the target with this id, but only if a visitor would see it were its memorial public. */
async function findShown(db: Database, id: string): Promise<Target | undefined> {
  const media = await db
    .selectFrom('media')
    .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
    .select(['memorial_id', 'memory_id', 'kind', 'show_audio'])
    .where('media.id', '=', id)
    .executeTakeFirst();
  if (media) {
    const shown = media.memory_id
      ? await findShownMemory(db, media.memory_id)
      : media.kind !== 'audio' || media.show_audio;
    return shown ? { kind: 'media', id, memorialId: media.memorial_id } : undefined;
  }
  return (await findShownMemory(db, id)) ?? { kind: 'memorial', id, memorialId: id };
}

async function findShownMemory(db: Database, id: string): Promise<Target | undefined> {
  const row = await db
    .selectFrom('memories')
    .innerJoin('memorials', 'memorials.id', 'memories.memorial_id')
    .select('memorial_id')
    .where('memories.id', '=', id)
    .where('show_tributes', '=', 1)
    .where('status', '=', 'approved')
    .executeTakeFirst();
  return row && { kind: 'memory', id, memorialId: row.memorial_id };
}

/**
 * A short id that is easy to say aloud and cannot be used in a URL. It ties an item to its audit log entries.
 */
export function referenceOf(targetId: string): string {
  return targetId.slice(0, 8);
}
