import { managedBy } from '~/features/memorials/access/list-conditions.server';
import type { Platform } from '~/platform/platform.server';

/** The published memorials that an account can make keepsakes of, newest first. */
export function listPrintableMemorials(
  { db }: Platform,
  accountId: string,
): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('memorials')
    .select(['id', 'name'])
    .where(managedBy(accountId))
    .where('published_at', 'is not', null)
    .orderBy('published_at', 'desc')
    .execute();
}
