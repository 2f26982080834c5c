import { expect, test, vi } from 'vitest';
import { forJob } from './requester';
import { runLongWork } from './run-long-work.server';

async function interrupted({ giveWay, signal }) {
  giveWay?.();
  signal?.throwIfAborted();
  return 'done';
}

test('long work that is always asked to give way does so once for each rest, and then finishes', async () => {
  const work = vi.fn(interrupted);
  expect(await runLongWork(forJob('a'), work, [1, 1])).toBe('done');
  expect(work.mock.calls.map(([{ isLong }]) => isLong)).toEqual([true, true, true]);
});

test('long work that fails by itself is not begun again', async () => {
  const work = vi.fn().mockRejectedValue(new Error('Damaged'));
  await expect(runLongWork(forJob('a'), work, [1, 1])).rejects.toThrow('Damaged');
  expect(work).toHaveBeenCalledOnce();
});

test('a stop ends the rest', async () => {
  const stopping = new AbortController();
  const work = vi.fn(interrupted);
  const resting = runLongWork(forJob('a', stopping.signal), work, [3_600_000]);
  setImmediate(() => stopping.abort());
  await expect(resting).rejects.toThrow(/abort/);
  expect(work).toHaveBeenCalledOnce();
});
