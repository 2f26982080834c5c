import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config.server';
import { writeDurably } from './storage/write-durably.server';

export async function loadSecret(config: Config): Promise<string> {
  if (config.SECRET) return config.SECRET;
  const path = join(config.DATA_DIR, 'secret');
  if (!existsSync(path)) await writeDurably(path, randomBytes(32).toString('hex'));
  return (await readFile(path, 'utf8')).trim();
}
