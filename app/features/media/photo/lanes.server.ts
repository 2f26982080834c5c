import pLimit from 'p-limit';

// Each sharp job holds one of libuv's four threads. Three at most leaves one for files, DNS and hashing.
const uploadLane = pLimit(2);
const backgroundLane = pLimit(1);
const uploads = new Set<Promise<unknown>>();

export function asUpload<T>(job: () => Promise<T>): Promise<T> {
  const upload: Promise<T> = uploadLane(job).finally(() => uploads.delete(upload));
  uploads.add(upload);
  return upload;
}

export function inBackground<T>(job: () => Promise<T>): Promise<T> {
  return backgroundLane(job);
}

/** Waits only for the uploads that have already arrived, so a steady stream cannot starve the caller. */
export async function afterUploads(): Promise<void> {
  await Promise.allSettled(uploads);
}
