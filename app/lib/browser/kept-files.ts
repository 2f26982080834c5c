import { createStore, delMany, getMany, keys, set, type UseStore } from 'idb-keyval';

// Recordings and chosen photos that the server does not have yet. Storage can be full or switched off, so its
// errors are ignored and the page works without it.

let store: UseStore | undefined;

function openStore(): UseStore {
  return (store ??= createStore('pawlight', 'files'));
}

export async function keepFile(key: string, file: Blob): Promise<void> {
  try {
    await set(key, file, openStore());
  } catch {
    // It is still in memory.
  }
}

/** In the order of their keys. */
export async function readKeptFiles(prefix: string): Promise<{ key: string; file: Blob }[]> {
  try {
    const found = await keysUnder(prefix);
    const files = await getMany<Blob | undefined>(found, openStore());
    return files.flatMap((file, at) => (file ? { key: found[at] ?? '', file } : []));
  } catch {
    return [];
  }
}

export async function forgetKeptFiles(prefix: string): Promise<void> {
  try {
    await delMany(await keysUnder(prefix), openStore());
  } catch {
    // Nothing was kept.
  }
}

let replacing = Promise.resolve();

/** Calls take effect in the order in which they were made. */
export function replaceKeptFiles(prefix: string, files: Blob[]): Promise<void> {
  return (replacing = replacing.then(async () => {
    await forgetKeptFiles(prefix);
    for (const [at, file] of files.entries()) await keepFile(prefix + String(at), file);
  }));
}

async function keysUnder(prefix: string): Promise<string[]> {
  return (await keys<string>(openStore())).filter((key) => key.startsWith(prefix));
}
