import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { forChange } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { findInAlbum } from '../../album/editing/main-photo.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { findOriginal, stageFiles } from '../../storage/stored-files.server';
import { fingerprintRendition } from '../fingerprint/fingerprint-rendition.server';
import { renderPhoto } from './render-photo.server';
import { replaceRenditions } from './replace-renditions.server';
import { rotated } from './rotated-shape.server';
import { renditionFile } from './size-photo-job.server';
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
  const original = await findOriginal(db, photo.id);
  if (!original || photo.rotation === rotation) return;

  const { width, height } = rotated(photo, rotation);
  const requester = forChange(grant.memorial.id);
  const renditions = await files.withLocalFile(original.key, (path) =>
    renderPhoto(requester, path, [displayWidth(width, height)], rotation),
  );
  const fingerprint = renditions[0] && (await fingerprintRendition(requester, renditions[0].data));
  const staged = await stageFiles(platform, renditions.map(renditionFile));
  const stillWanted = await changeMemorial(db, grant, async (transaction, locked) => {
    const current = await findInAlbum(transaction, grant, photo.id);
    if (!current) return false;
    await replaceRenditions(transaction, locked, photo.id, staged);
    await transaction
      .updateTable('media')
      .set({ ...rotated(current, rotation), fingerprint })
      .where('id', '=', photo.id)
      .execute();
    return true;
  });
  if (!stillWanted) await staged.abandon();
}
