import type { default as sharp } from 'sharp';

let loading: Promise<typeof sharp> | undefined;

/** Only a task may call this. The server's own process never loads libvips. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import('sharp').then(({ default: loaded }) => {
    // A photo is rarely read twice, so the cache would only hold on to memory and files.
    loaded.cache(false);
    // The queue gives each task one core.
    loaded.concurrency(1);
    return loaded;
  });
  return loading;
}
