import { randomUUID } from 'node:crypto';
import { timestamp } from '~/lib/dates/time';
import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import type { LockedMemorial } from './fields/memorial-row.server';
import { memorialTopic } from './memorial-topic';

/**
 * The first step of `changeMemorial`. Only work that no viewer asked of this memorial calls it directly, such as
 * a background job or a takedown. `.dependency-cruiser.cjs` lists those callers.
 */
export async function lockMemorial(transaction: Database, id: string): Promise<LockedMemorial | undefined> {
  await announce(transaction, memorialTopic(id));
  return transaction
    .updateTable('memorials')
    .set({ updated_at: timestamp(), version: randomUUID() })
    .where('id', '=', id)
    .returningAll()
    .$castTo<LockedMemorial>()
    .executeTakeFirst();
}
