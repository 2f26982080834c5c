import { discardMedia } from '~/features/media/stored-files.server';
import type { Grant } from '~/features/memorials/access.server';
import { lockMemorial } from '~/features/memorials/memorial-row.server';
import type { Platform } from '~/platform/platform.server';

/** Does nothing to a memorial that has been published meanwhile. */
export async function discardDraft({ db }: Platform, grant: Grant<'own'>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { id, published_at } = await lockMemorial(transaction, grant.memorial.id);
    if (published_at) return;
    const media = await transaction.selectFrom('media').select('id').where('memorial_id', '=', id).execute();
    await discardMedia(
      transaction,
      media.map((row) => row.id),
    );
    await transaction.deleteFrom('memorials').where('id', '=', id).execute();
  });
}
