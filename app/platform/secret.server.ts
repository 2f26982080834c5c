import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config.server';
import { writeDurably } from './storage/write-durably.server';

export async function loadSecret(config: Config): Promise<string> {
  if (config.SECRET) return config.SECRET;
  const path = secretPath(config);
  if (!existsSync(path)) await createSecret(path);
  return (await readFile(path, 'utf8')).trim();
}

export function secretPath(config: Config): string {
  return join(config.DATA_DIR, 'secret');
}

/**
 * A hard link never replaces an existing file, so processes that start together all get the first one's
 * secret.
 */
async function createSecret(path: string): Promise<void> {
  const candidate = `${path}.${randomUUID()}`;
  await writeDurably(candidate, randomBytes(32).toString('hex'));
  try {
    await link(candidate, path);
  } catch {
    // Some file systems, such as exFAT, have no hard links.
    if (!existsSync(path)) await rename(candidate, path);
  }
  await rm(candidate, { force: true });
}
