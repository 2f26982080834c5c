import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import { MissingFileError } from '~/platform/storage/file-store.server';
import { findRenditionKey } from '../photo/renditions/find-rendition.server';
import type renditionsAsJpegs from './renditions-as-jpegs.task';
import type { JpegOrder } from './renditions-as-jpegs.task';

export type PhotoOrder = JpegOrder & { photoId: string };

/** The stored WebP that suits a photo printed this many pixels wide, if the photo is still there. */
export type FindPhotoKey = (photoId: string, width: number) => Promise<string | undefined>;

export function renditionKeys(db: Database, grant: Grant<'edit'>): FindPhotoKey {
  return (id, width) => findRenditionKey(db, grant, { id }, width);
}

/**
 * Writes a few photos as JPEGs with no metadata, in one turn of the queue. Gives the size of each by its path, and
 * leaves out a photo that has been removed.
 */
export async function writePhotosForPrint(
  platform: Platform,
  findKey: FindPhotoKey,
  requester: Requester,
  orders: PhotoOrder[],
): Promise<Map<string, number>> {
  const found: PhotoOrder[] = [];
  for (const order of orders) if (await copyRendition(platform, findKey, order)) found.push(order);
  if (found.length === 0) return new Map();
  const task = { name: 'renditions-as-jpegs', memory: megabytes(70) };
  return runTask<typeof renditionsAsJpegs>(requester, task, found);
}

/** A copy cannot be deleted while the task waits for its turn. */
async function copyRendition(
  { files }: Platform,
  findKey: FindPhotoKey,
  { photoId, path, width, crop }: PhotoOrder,
): Promise<boolean> {
  const key = await findKey(photoId, width / (crop?.width ?? 1));
  if (!key) return false;
  try {
    await pipeline(await files.read(key), createWriteStream(path, { mode: 0o600 }));
    return true;
  } catch (error) {
    if (error instanceof MissingFileError) return false;
    throw error;
  }
}
