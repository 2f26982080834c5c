import type { FileStore } from '~/platform/storage/file-store.server';
import type { RangeSource } from '../../zip/zip-source.server';

/** Reads an upload's parts as one file, without joining them. */
export function partsAsOneFile(store: FileStore, keys: string[], sizes: number[]): RangeSource {
  return {
    bytes: sizes.reduce((sum, size) => sum + size, 0),
    async *read(start, end) {
      let offset = 0;
      for (const [index, key] of keys.entries()) {
        const size = sizes[index] ?? 0;
        const range = { start: Math.max(start - offset, 0), end: Math.min(end - offset, size) - 1 };
        offset += size;
        if (range.start <= range.end) yield* (await store.read(key, range)) as AsyncIterable<Buffer>;
      }
    },
  };
}
