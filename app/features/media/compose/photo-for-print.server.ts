import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import type { Crop } from '../framing/frame';
import { findRenditionKey } from '../photo/renditions/find-rendition.server';
import { jpegOfRendition } from './make-jpeg.server';

/** A JPEG at most `width` pixels wide, with no metadata. Null if the photo has been removed. */
export async function photoForPrint(
  { db, files }: Platform,
  grant: Grant<'edit'>,
  requester: Requester,
  mediaId: string,
  width: number,
  crop?: Crop,
): Promise<Buffer | null> {
  const key = await findRenditionKey(db, grant, { id: mediaId }, width / (crop?.width ?? 1));
  if (!key) return null;
  return files.withLocalFile(key, (path) => jpegOfRendition(requester, path, { width, crop }));
}
