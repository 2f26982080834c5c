import { discardMedia } from '~/features/media/stored-files.server';
import type { Grant } from '~/features/memorials/access.server';
import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import type { Platform } from '~/platform/platform.server';

/** Does nothing to a memorial that has been published or discarded meanwhile. */
export async function discardDraft({ db }: Platform, grant: Grant<'own'>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { id } = grant.memorial;
    const row = await lockIfPresent(transaction, id);
    if (!row || row.published_at) return;
    const media = await transaction.selectFrom('media').select('id').where('memorial_id', '=', id).execute();
    await discardMedia(
      transaction,
      media.map((photo) => photo.id),
    );
    await transaction.deleteFrom('memorials').where('id', '=', id).execute();
  });
}
