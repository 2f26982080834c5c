import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { findRenditionKey } from '../photo/renditions/find-rendition.server';
import { loadSharp } from '../photo/sharp.server';

/** A JPEG at most `width` pixels wide, with no metadata. Null if the photo has been removed. */
export async function photoForPrint(
  { db, files }: Platform,
  grant: Grant<'edit'>,
  mediaId: string,
  width: number,
): Promise<Buffer | null> {
  const key = await findRenditionKey(db, grant, { id: mediaId }, width);
  if (!key) return null;

  const sharp = await loadSharp();
  return files.withLocalFile(key, (path) =>
    sharp(path)
      .resize({ width, withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 88 })
      .toBuffer(),
  );
}
