import type { Platform } from '~/platform/platform.server';
import { loadSharp } from './photo/sharp.server';
import { isSizedCopy } from './photo/sizes';

/**
 * A JPEG at most `width` pixels wide, for a photo that was chosen under a grant. It comes from a sized copy,
 * which is upright and has no metadata. Null if the photo has been removed.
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
  const copies = stored
    .filter(({ variant }) => isSizedCopy(variant))
    .map(({ key, variant }) => ({ key, width: parseInt(variant) }))
    .sort((a, b) => a.width - b.width);
  const copy = copies.find((candidate) => candidate.width >= width) ?? copies.at(-1);
  if (!copy) return null;

  const sharp = await loadSharp();
  return files.withLocalFile(copy.key, (path) =>
    sharp(path)
      .resize({ width, withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 88 })
      .toBuffer(),
  );
}
