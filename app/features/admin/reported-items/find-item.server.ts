import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import {
  authorizeReview,
  operatorVisibility,
  type Grant,
} from '~/features/memorials/access/authorize.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { isUnderShownMemory } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { ModerationTarget } from '~/features/moderation/takedowns/moderation-target';
import type { Database } from '~/platform/database/database.server';

/** A memorial, memory or media item that an operator may act on. */
export interface ModerationItem {
  target: ModerationTarget;
  memorial: Memorial;
  visibility: ReturnType<typeof operatorVisibility>;
  /** Null when the operator may be shown nothing of it. */
  review: Grant<'review'> | null;
}

/**
 * `handle` is the id of an open report, of a takedown, or of something that every visitor can see. The
 * console refers to items by handle, because an unlisted memorial's id would let an operator open all of it.
 */
export async function findItem(
  db: Database,
  grant: OperatorGrant,
  handle: string,
): Promise<ModerationItem | null> {
  if (!isUuid(handle)) return null;
  const reportedTarget = await findByReportOrTakedown(db, handle);
  const target = reportedTarget ?? (await findVisibleTarget(db, handle));
  if (!target) return null;
  const row = await db
    .selectFrom('memorials')
    .selectAll()
    .where('id', '=', target.memorialId)
    .executeTakeFirst();
  if (!row) return null;
  const memorial = memorialFromRow(row);
  const visibility = operatorVisibility(memorial);
  return reportedTarget || visibility === 'anything'
    ? { target, memorial, visibility, review: authorizeReview(grant, memorial) }
    : null;
}

async function findByReportOrTakedown(db: Database, handle: string): Promise<ModerationTarget | undefined> {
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
async function findVisibleTarget(db: Database, id: string): Promise<ModerationTarget | undefined> {
  const media = await db
    .selectFrom('media')
    .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
    .select(['memorial_id', 'collection', 'memory_id', 'kind', 'show_audio'])
    .where('media.id', '=', id)
    .executeTakeFirst();
  if (media) {
    const shown =
      media.collection === 'memory' && media.memory_id
        ? await findVisibleMemory(db, media.memory_id)
        : media.collection === 'album' && (media.kind !== 'audio' || media.show_audio);
    return shown ? { kind: 'media', id, memorialId: media.memorial_id } : undefined;
  }
  return (await findVisibleMemory(db, id)) ?? { kind: 'memorial', id, memorialId: id };
}

async function findVisibleMemory(db: Database, id: string): Promise<ModerationTarget | undefined> {
  const row = await db
    .selectFrom('memories')
    .innerJoin('memorials', 'memorials.id', 'memories.memorial_id')
    .select('memorial_id')
    .where('memories.id', '=', id)
    .where('show_tributes', '=', 1)
    .where('status', '=', 'approved')
    .where('owners_only', '=', 0)
    .where(isUnderShownMemory)
    .executeTakeFirst();
  return row && { kind: 'memory', id, memorialId: row.memorial_id };
}

/**
 * A short id that is easy to say aloud and cannot be used in a URL. It ties an item to its audit log entries.
 */
export function referenceOf(targetId: string): string {
  return targetId.slice(0, 8);
}
