import { setTimeout as sleep } from 'node:timers/promises';
import { minute, second } from '~/lib/dates/time';
import type { Requester } from './requester';

/** They grow so as to outlast a family's batch of uploads, or an import. */
const usualRests = [10 * second, 30 * second, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute];

/**
 * Runs work that may take hours, and that ends when its requester's signal aborts. When someone is waiting for its
 * memory, it is stopped, and begun again after the next of the `rests`. After the last of them it gives way to
 * nobody, or on a busy site it would never finish.
 */
export async function runLongWork<T>(
  requester: Requester,
  work: (requester: Requester) => Promise<T>,
  rests = usualRests,
): Promise<T> {
  const { signal } = requester;
  for (const rest of rests) {
    signal?.throwIfAborted();
    const interrupt = new AbortController();
    const stop = (): void => interrupt.abort();
    signal?.addEventListener('abort', stop);
    try {
      return await work({ ...requester, isLong: true, giveWay: stop, signal: interrupt.signal });
    } catch (error) {
      if (signal?.aborted || !interrupt.signal.aborted) throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
    await sleep(rest, undefined, { signal });
  }
  return work({ ...requester, isLong: true });
}
