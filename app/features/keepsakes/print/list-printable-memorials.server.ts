import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Platform } from '~/platform/platform.server';

/** The published memorials that an account can make keepsakes of, newest first. */
export function listPrintableMemorials(
  { db }: Platform,
  accountId: string,
): Promise<{ id: string; name: string }[]> {
  return managedMemorials(db, accountId)
    .select(['id', 'name'])
    .where('published_at', 'is not', null)
    .orderBy('published_at', 'desc')
    .execute();
}
