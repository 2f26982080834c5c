import type { Grant } from '~/features/memorials/access.server';
import { lockMemorial } from '~/features/memorials/memorial-row.server';
import type { Platform } from '~/platform/platform.server';
import { discardMedia } from './stored-files.server';

export async function removePhoto(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { id } = await lockMemorial(transaction, grant.memorial.id);
    const found = await transaction
      .selectFrom('media')
      .select('id')
      .where('memorial_id', '=', id)
      .where('id', '=', photoId)
      .execute();
    await discardMedia(
      transaction,
      found.map((row) => row.id),
    );
  });
}

export async function makeMainPhoto(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const { id } = await lockMemorial(transaction, grant.memorial.id);
    const beforeFirst = transaction
      .selectFrom('media')
      .select((eb) => eb(eb.fn.min<number>('position'), '-', 1).as('position'))
      .where('memorial_id', '=', id);
    await transaction
      .updateTable('media')
      .set({ position: beforeFirst })
      .where('memorial_id', '=', id)
      .where('id', '=', photoId)
      .execute();
  });
}
