import type { default as sharp } from 'sharp';

let loading: Promise<typeof sharp> | undefined;

/** libvips is slow to load, so the first photo pays for it and start-up does not. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import('sharp').then(({ default: loaded }) => {
    // A photo is rarely read twice, so the cache would only hold on to memory and files.
    loaded.cache(false);
    return loaded;
  });
  return loading;
}
