import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';

// A 12-megapixel HEIC takes about 250 MB, which WebAssembly gives back only when its thread ends.
const MAX_WORKERS = 2;
const IDLE_MILLISECONDS = 5000;

let pool: Promise<Piscina> | undefined;

/**
 * Calls a decoder package's default export in a worker thread. The package itself is the worker's entry
 * point, because the server is built as one bundle with no separate worker file.
 */
export async function decodeInWorker<T>(decoder: 'heic-decode' | 'decode-bmp', task: unknown): Promise<T> {
  pool ??= startPool();
  return (await pool).run(task, { filename: createRequire(import.meta.url).resolve(decoder) }) as Promise<T>;
}

/** Lets running decodes finish, then ends the workers. A later photo starts new ones. */
export async function closePhotoWorkers(): Promise<void> {
  const closing = pool;
  pool = undefined;
  await (await closing)?.close();
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const workers = new Piscina({ minThreads: 0, maxThreads: MAX_WORKERS, idleTimeout: IDLE_MILLISECONDS });
  // An unhandled `error` event from an idle worker would crash the process. Destroying the pool rejects its
  // pending tasks.
  workers.on('error', () => {
    pool = undefined;
    void workers.destroy();
  });
  return workers;
}
