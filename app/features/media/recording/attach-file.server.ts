import type { Updateable } from 'kysely';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import type { Tables } from '~/platform/database/tables';
import type { Platform } from '~/platform/platform.server';
import { stageFiles, type NewFile } from '../storage/stored-files.server';

/** Adds a file to a recording, unless that has been removed meanwhile. A variant that exists is never replaced. */
export async function attachFile(
  platform: Platform,
  media: { id: string; memorial_id: string },
  file: NewFile,
  columns: Updateable<Tables['media']>,
): Promise<void> {
  const staged = await stageFiles(platform, [file]);
  const stillWanted = await platform.db.transaction().execute(async (transaction) => {
    await lockMemorial(transaction, media.memorial_id);
    const row = await transaction
      .updateTable('media')
      .set(columns)
      .where('id', '=', media.id)
      .returning('id')
      .executeTakeFirst();
    if (row) await staged.insertRows(transaction, row.id);
    return Boolean(row);
  });
  if (!stillWanted) await staged.abandon();
}
