import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { MediaRow } from '../media-item-from-row.server';
import { nextPosition } from './store-media.server';
import type { StagedFiles } from './stored-files.server';

/** Records a rendered film, which counts toward the allowance. Only `findFilmFile` finds it again. */
export async function insertFilmFile(
  transaction: Database,
  locked: LockedMemorial,
  staged: StagedFiles,
  columns: Pick<MediaRow, 'id' | 'bytes' | 'sha256' | 'width' | 'height'>,
): Promise<void> {
  await transaction
    .insertInto('media')
    .values({
      ...columns,
      memorial_id: locked.id,
      collection: 'film',
      kind: 'video',
      filename: 'film.mp4',
      color: '#000000',
      counted: 1,
      position: await nextPosition(transaction, locked),
      created_at: timestamp(),
    })
    .execute();
  await staged.insertRows(transaction, columns.id);
}
