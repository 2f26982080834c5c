import { once } from 'node:events';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { distinctCopy } from './heavy-files.js';
import { uploadAndShow } from './upload.js';

/**
 * Uploads copies of a photo all at once, from a thread of their own. Sending them would otherwise hold up the
 * requests that this thread is timing, which in life come from another device.
 * @param {import('./upload.js').Memorial} memorial
 * @param {Buffer} photo
 * @param {number} count
 * @returns {Promise<void>}
 */
export async function sendPhotos({ cookie, page }, photo, count) {
  const job = { memorial: { cookie, page }, photo, count };
  await once(new Worker(new URL(import.meta.url), { workerData: job }), 'exit');
}

if (!isMainThread) {
  const { memorial, photo, count } = workerData;
  await Promise.all(Array.from({ length: count }, () => uploadAndShow(memorial, distinctCopy(photo))));
}
