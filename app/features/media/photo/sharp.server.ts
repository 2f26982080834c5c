import type { default as sharp } from 'sharp';

let loading: Promise<typeof sharp> | undefined;

/** libvips is slow to load, so it is imported on first use rather than at start-up. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import('sharp').then(({ default: loaded }) => {
    // A photo is rarely read twice, so the cache would only hold on to memory and files.
    loaded.cache(false);
    return loaded;
  });
  return loading;
}
