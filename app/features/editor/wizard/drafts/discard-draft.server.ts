import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { Platform } from '~/platform/platform.server';
import { eraseMemorial } from '../../delete/erase-memorial.server';

/** Does nothing to a memorial that has been published or discarded meanwhile. */
export async function discardDraft({ db }: Platform, grant: Grant<'own'>): Promise<void> {
  const eraser = grant.grantFor('erase');
  await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    if (eraser && !locked.published_at) await eraseMemorial(transaction, eraser);
  });
}
