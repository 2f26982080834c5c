import { setTimeout as rest } from 'node:timers/promises';

interface QueuedItem<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Batches items by key. An item runs at once if nothing is running for its key. Items that arrive during that
 * run, or in the `pause` after it, form the next batch. `run` returns a result for each item, in order.
 */
export function inBatches<Item, Result>(
  pause: number,
  run: (key: string, items: Item[]) => Promise<Result[]>,
): (key: string, item: Item) => Promise<Result> {
  const queues = new Map<string, QueuedItem<Item, Result>[]>();
  const maxBatchSize = 200;

  async function drainQueue(key: string, queue: QueuedItem<Item, Result>[]): Promise<void> {
    queues.set(key, queue);
    while (queue.length > 0) {
      const batch = queue.splice(0, maxBatchSize);
      try {
        const results = await run(
          key,
          batch.map(({ item }) => item),
        );
        for (const [at, result] of results.entries()) batch[at]?.resolve(result);
      } catch (error) {
        // Reject the queued items too, or each later batch would have to wait for a failure of its own.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
      if (queue.length < maxBatchSize) await rest(pause);
    }
    queues.delete(key);
  }

  return (key, item) =>
    new Promise((resolve, reject) => {
      const waiting = { item, resolve, reject };
      if (!queues.get(key)?.push(waiting)) void drainQueue(key, [waiting]);
    });
}
