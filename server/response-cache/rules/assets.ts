import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { LRUCache } from 'lru-cache';
import type { Platform } from '~/platform/platform.server';
import { assetCacheControl, assetsFolder } from '../../built-assets';
import { addSecurityHeaders } from '../../security-headers';
import type { CacheRule } from '../cache-rule';
import { StoredResponse } from '../stored-response';

/** The build's files, which come to a few megabytes. Each is read when it is first asked for. */
export function assets(platform: Platform): CacheRule {
  const root = assetsFolder();
  const paths = new Set(pathsUnder(root));
  const loaded = new LRUCache<string, StoredResponse>({ max: paths.size, fetchMethod: load });

  async function load(path: string): Promise<StoredResponse> {
    const headers = new Headers({
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'Cache-Control': assetCacheControl(path),
    });
    addSecurityHeaders(headers, platform);
    const read = (suffix: string): Promise<Buffer> => readFile(join(root, path + suffix));
    const isCompressed = paths.has(`${path}.br`) && paths.has(`${path}.gz`);
    const copies = isCompressed ? { br: await read('.br'), gzip: await read('.gz') } : {};
    return new StoredResponse(headers, await read(''), copies);
  }

  return ({ path, trace }) => {
    if (!paths.has(path)) return undefined;
    trace.route = 'assets';
    const response = loaded.get(path);
    return response ? Promise.resolve(response) : loaded.forceFetch(path);
  };
}

/** Node's own `recursive` option asks the disk about each name again, and takes six times as long. */
function pathsUnder(root: string, folder = ''): string[] {
  return readdirSync(root + folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? pathsUnder(root, path) : [path];
  });
}
