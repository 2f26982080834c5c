import type { Grant } from '~/features/memorials/access/authorize.server';
import { lockMemorialIfPresent } from '~/features/memorials/fields/memorial-row.server';
import type { Platform } from '~/platform/platform.server';
import { eraseMemorial } from '../../delete/erase-memorial.server';

/** Does nothing to a memorial that has been published or discarded meanwhile. */
export async function discardDraft({ db }: Platform, grant: Grant<'own'>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const row = await lockMemorialIfPresent(transaction, grant.memorial.id);
    if (row && !row.published_at) await eraseMemorial(transaction, row.id);
  });
}
