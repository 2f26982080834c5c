import type { Grant } from '~/features/memorials/access.server';
import { lockMemorial } from '~/features/memorials/memorial-row.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { findInAlbum } from './arrange-photos.server';
import type { MediaRow } from './list-photos.server';
import { renderPhoto } from './photo/render-photo.server';
import { displayWidth } from './photo/sizes';
import { sizedCopy, sizePhotoJob } from './size-photo.server';
import { removeFilesJob, stageFiles } from './stored-files.server';

/**
 * `rotation` is in degrees clockwise from the original, so repeating it changes nothing. The new copy is on
 * disk before one transaction puts it in place of the old ones.
 */
export async function rotatePhoto(
  platform: Platform,
  grant: Grant<'arrangeMedia'>,
  photo: MediaRow,
  rotation: number,
): Promise<void> {
  const { db, files } = platform;
  const original = await db
    .selectFrom('files')
    .select('key')
    .where('media_id', '=', photo.id)
    .where('variant', '=', 'original')
    .executeTakeFirst();
  if (!original || photo.rotation === rotation) return;

  const { width, height } = turned(photo, rotation);
  const copies = await files.withLocalFile(original.key, (path) =>
    renderPhoto(path, [displayWidth(width, height)], rotation),
  );
  const staged = await stageFiles(platform, copies.map(sizedCopy));
  const stillWanted = await db.transaction().execute(async (transaction) => {
    await lockMemorial(transaction, grant.memorial.id);
    const current = await findInAlbum(transaction, grant, photo.id);
    if (!current) return false;
    const old = await transaction
      .deleteFrom('files')
      .where('media_id', '=', photo.id)
      .where('variant', '<>', 'original')
      .returning('key')
      .execute();
    await staged.record(transaction, photo.id);
    await transaction
      .updateTable('media')
      .set(turned(current, rotation))
      .where('id', '=', photo.id)
      .execute();
    await enqueue(
      transaction,
      removeFilesJob,
      old.map(({ key }) => key),
    );
    await enqueue(transaction, sizePhotoJob, photo.id);
    return true;
  });
  if (!stillWanted) await staged.abandon();
}

type Shape = Pick<MediaRow, 'rotation' | 'width' | 'height' | 'focal_x' | 'focal_y'>;

function turned({ rotation: from, width, height, focal_x, focal_y }: Shape, rotation: number): Shape {
  if (from === rotation) return { rotation, width, height, focal_x, focal_y };
  const quarter = { width: height, height: width, focal_x: 100 - focal_y, focal_y: focal_x };
  return turned({ ...quarter, rotation: (from + 90) % 360 }, rotation);
}
