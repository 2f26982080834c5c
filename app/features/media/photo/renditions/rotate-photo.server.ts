import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { forChange } from '~/platform/heavy-work/requester';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { findInAlbum } from '../../album/editing/main-photo.server';
import { frameColumns, frameFrom } from '../../framing/frame-columns.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { removeFilesJob, stageFiles } from '../../storage/stored-files.server';
import { fingerprintRendition } from '../fingerprint/fingerprint-rendition.server';
import { renderPhoto } from './render-photo.server';
import { renditionFile, sizePhotoJob } from './size-photo-job.server';
import { displayWidth } from './sizes';

/**
 * `rotation` is in degrees clockwise from the original, so repeating a request changes nothing. The new
 * rendition is written to disk first, and then one transaction replaces the old ones with it.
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

  const { width, height } = rotated(photo, rotation);
  const requester = forChange(grant.memorial.id);
  const renditions = await files.withLocalFile(original.key, (path) =>
    renderPhoto(requester, path, [displayWidth(width, height)], rotation),
  );
  const fingerprint = renditions[0] && (await fingerprintRendition(requester, renditions[0].data));
  const staged = await stageFiles(platform, renditions.map(renditionFile));
  const stillWanted = await changeMemorial(db, grant, async (transaction) => {
    const current = await findInAlbum(transaction, grant, photo.id);
    if (!current) return false;
    const old = await transaction
      .deleteFrom('files')
      .where('media_id', '=', photo.id)
      .where('variant', '<>', 'original')
      .returning('key')
      .execute();
    await staged.insertRows(transaction, photo.id);
    await transaction
      .updateTable('media')
      .set({ ...rotated(current, rotation), fingerprint })
      .where('id', '=', photo.id)
      .execute();
    await enqueue(
      transaction,
      removeFilesJob,
      old.map(({ key }) => key),
    );
    await enqueue(transaction, sizePhotoJob, photo.id, { group: grant.memorial.id });
    return true;
  });
  if (!stillWanted) await staged.abandon();
}

type Shape = Pick<
  MediaRow,
  'rotation' | 'width' | 'height' | 'focal_x' | 'focal_y' | 'frame_x' | 'frame_y' | 'frame_zoom'
>;

function rotated(shape: Shape, rotation: number): Shape {
  const { rotation: from, width, height, focal_x, focal_y } = shape;
  const frame = frameFrom(shape);
  if (from === rotation) return { rotation, width, height, focal_x, focal_y, ...frameColumns(frame) };
  const quarter = {
    width: height,
    height: width,
    focal_x: 100 - focal_y,
    focal_y: focal_x,
    ...frameColumns(frame && { x: 100 - frame.y, y: frame.x, zoom: frame.zoom }),
  };
  return rotated({ ...quarter, rotation: (from + 90) % 360 }, rotation);
}
