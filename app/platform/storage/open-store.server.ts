import { join } from 'node:path';
import type { Config } from '../config.server';
import { openDiskStore } from './disk-store.server';
import type { FileStore } from './file-store.server';

export function openStore(config: Config): Promise<FileStore> {
  return openDiskStore(join(config.DATA_DIR, 'files'));
}
