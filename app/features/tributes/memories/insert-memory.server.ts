import type { Insertable } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { statusForVisitors, unfilteredMemories } from '~/features/memorials/queries/visible-memories.server';
import { tellFollowersOfAnswer } from '~/features/notifications/followers/mail-followers.server';
import { queueNews } from '~/features/notifications/news/queue-news.server';
import { day, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { announceMemory } from '../live/announcements.server';
import type { MemoryRow } from './memory-from-row.server';

export type NewMemory = Insertable<Tables['memories']>;

/** Returns the earlier row if it is a repeat, which then takes the new writer id. */
export async function insertMemory(
  transaction: Database,
  { account }: RequestContext,
  locked: LockedMemorial,
  newMemory: NewMemory,
): Promise<MemoryRow> {
  const row = await transaction
    .insertInto('memories')
    .values(newMemory)
    .onConflict((conflict) =>
      conflict.columns(['memorial_id', 'fingerprint']).doUpdateSet({ writer: newMemory.writer }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (row.id === newMemory.id) {
    await queueNews(transaction, locked, { memory_id: row.id }, account?.id);
    await noteFirstShown(transaction, locked, row);
  }
  await announceMemory(transaction, row, null);
  return row;
}

/** Call whenever a row may have become visible. Followers hear of it only the first time. */
export async function noteFirstShown(
  transaction: Database,
  locked: LockedMemorial,
  row: MemoryRow,
): Promise<void> {
  if (row.shown_at || row.offering || statusForVisitors(row) !== 'approved') return;
  await transaction.updateTable('memories').set({ shown_at: timestamp() }).where('id', '=', row.id).execute();
  if (!row.reply_to) return;

  const inThread = unfilteredMemories(transaction).select('writer').where('status', '=', 'approved');
  const others = await inThread
    .where('id', '=', row.reply_to)
    .union(inThread.where((eb) => eb.and({ memorial_id: locked.id, reply_to: row.reply_to })))
    .execute();
  const writers = others.map(({ writer }) => writer).filter((writer) => writer !== row.writer);
  await tellFollowersOfAnswer(transaction, locked, row.id, writers);
}

/** The same words on a later day, such as each anniversary, are new. */
export async function retireOldFingerprint(
  transaction: Database,
  { memorial_id, fingerprint }: NewMemory,
): Promise<void> {
  await transaction
    .updateTable('memories')
    .set((eb) => ({ fingerprint: eb.ref('id') }))
    .where((eb) => eb.and({ memorial_id, fingerprint }))
    .where('created_at', '<', timestamp(-day))
    .execute();
}

/** The privacy may have changed since the form was shown, or while photos were arriving. */
export function isKeptForOwners(grant: Grant<'write'>, locked: LockedMemorial, formSaidSo: boolean): 0 | 1 {
  const wasPrivate = formSaidSo || [grant.memorial.privacy, locked.privacy].includes('private');
  return wasPrivate && grant.can('moderate') ? 1 : 0;
}
