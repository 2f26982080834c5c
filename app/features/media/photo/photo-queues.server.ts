import pLimit from 'p-limit';

// Each sharp job holds one of libuv's four threads. Three at most leaves one for files, DNS and hashing.
const uploadQueue = pLimit(2);
const backgroundQueue = pLimit(1);
const uploads = new Set<Promise<unknown>>();

export function runInUploadQueue<T>(job: () => Promise<T>): Promise<T> {
  const upload: Promise<T> = uploadQueue(job).finally(() => uploads.delete(upload));
  uploads.add(upload);
  return upload;
}

export function runInBackgroundQueue<T>(job: () => Promise<T>): Promise<T> {
  return backgroundQueue(job);
}

/** Waits only for the uploads that are already queued, so a steady stream cannot starve the caller. */
export async function waitForUploads(): Promise<void> {
  await Promise.allSettled(uploads);
}
