import { LRUCache } from 'lru-cache';
import { AbandonedError } from '~/platform/heavy-work/errors';

/** Keyed by a hash of the card's content, so entries never go stale. */
const cards = new LRUCache<string, Buffer>({
  max: 400,
  maxSize: 24 * 1024 * 1024,
  sizeCalculation: (jpeg) => jpeg.length,
});
const drawing = new Map<string, Promise<Buffer>>();

/**
 * Simultaneous requests share one drawing. It is dropped if the request that began it is abandoned while it waits,
 * and one of the others then begins it again.
 */
export async function cachedCard(version: string, draw: () => Promise<Buffer>): Promise<Buffer> {
  const cached = cards.get(version);
  if (cached) return cached;
  const shared = drawing.get(version);
  if (shared) {
    return shared.catch((error: unknown) => {
      if (error instanceof AbandonedError) return cachedCard(version, draw);
      throw error;
    });
  }

  const own = draw().finally(() => drawing.delete(version));
  drawing.set(version, own);
  const jpeg = await own;
  cards.set(version, jpeg);
  return jpeg;
}
