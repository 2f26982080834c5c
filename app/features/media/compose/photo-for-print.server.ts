import type { Platform } from '~/platform/platform.server';
import { isPhotoRendition } from '../photo/renditions/sizes';
import { loadSharp } from '../photo/sharp.server';

/**
 * A JPEG at most `width` pixels wide, or null if the photo has been removed. It is made from a rendition,
 * which is upright and has no metadata. This does not check access: pass only a photo that was selected under
 * a grant.
 */
export async function photoForPrint(
  { db, files }: Platform,
  mediaId: string,
  width: number,
): Promise<Buffer | null> {
  const stored = await db
    .selectFrom('files')
    .select(['key', 'variant'])
    .where('media_id', '=', mediaId)
    .execute();
  const renditions = stored
    .filter(({ variant }) => isPhotoRendition(variant))
    .map(({ key, variant }) => ({ key, width: parseInt(variant) }))
    .sort((a, b) => a.width - b.width);
  const rendition = renditions.find((candidate) => candidate.width >= width) ?? renditions.at(-1);
  if (!rendition) return null;

  const sharp = await loadSharp();
  return files.withLocalFile(rendition.key, (path) =>
    sharp(path)
      .resize({ width, withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 88 })
      .toBuffer(),
  );
}
