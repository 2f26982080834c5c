import { setTimeout as rest } from 'node:timers/promises';

interface Waiting<Item, Result> {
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
  const lines = new Map<string, Waiting<Item, Result>[]>();
  const largestBatch = 200;

  async function runLine(key: string, line: Waiting<Item, Result>[]): Promise<void> {
    lines.set(key, line);
    while (line.length > 0) {
      const batch = line.splice(0, largestBatch);
      try {
        const results = await run(
          key,
          batch.map(({ item }) => item),
        );
        for (const [at, result] of results.entries()) batch[at]?.resolve(result);
      } catch (error) {
        // Reject the queued items too, or each later batch would have to wait for a failure of its own.
        for (const { reject } of [...batch, ...line.splice(0)]) reject(error);
      }
      if (line.length < largestBatch) await rest(pause);
    }
    lines.delete(key);
  }

  return (key, item) =>
    new Promise((resolve, reject) => {
      const waiting = { item, resolve, reject };
      if (!lines.get(key)?.push(waiting)) void runLine(key, [waiting]);
    });
}
