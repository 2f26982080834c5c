import { afterEach, expect, test, vi } from 'vitest';
import { ResponseCache } from './response-cache';

afterEach(() => vi.useRealTimers());

const pageOf =
  (text, bytes = 1) =>
  () =>
    Promise.resolve({ text, bytes });

test('counts that change a hundred times a second lag by under half a second, and an edit never lags', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const cache = new ResponseCache();
  const shown = [];
  for (let count = 0; count < 300; count++) {
    shown.push((await cache.get('page', { content: 'a', counts: String(count) }, pageOf(count))).text);
    vi.advanceTimersByTime(10);
  }
  expect(shown.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(Math.max(...shown.map((count, latest) => latest - count))).toBe(49);
  expect(new Set(shown).size).toBe(11);
  expect((await cache.get('page', { content: 'b', counts: '299' }, pageOf('edited'))).text).toBe('edited');
});

test('a rendering that hangs is not waited for by those who come ten seconds later', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const cache = new ResponseCache();
  const stamp = { content: 'a', counts: '' };
  void cache.get('page', stamp, () => new Promise(() => undefined));
  vi.advanceTimersByTime(10_001);
  expect((await cache.get('page', stamp, pageOf('second'))).text).toBe('second');
});

test('a rendering that failed, or that no longer fits, is made again', async () => {
  const cache = new ResponseCache();
  const stamp = { content: 'a', counts: '' };
  await expect(cache.get('page', stamp, () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect((await cache.get('page', stamp, pageOf('first', 30e6))).text).toBe('first');
  await cache.get('other', stamp, pageOf('other', 30e6));
  expect((await cache.get('page', stamp, pageOf('second'))).text).toBe('second');
});
