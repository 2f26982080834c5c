import { join } from 'node:path';
import type { Config } from '../config.server';
import { openDiskStore } from './disk-store.server';
import type { FileStore } from './file-store.server';

/** A folder of the bucket, or of DATA_DIR. The S3 client is large, so it is loaded only where it is used. */
export async function openStore(config: Config, folder = 'files'): Promise<FileStore> {
  if (!config.S3_BUCKET) return openDiskStore(join(config.DATA_DIR, folder));
  const { openS3Store } = await import('./s3-store.server');
  return openS3Store(config, folder);
}
