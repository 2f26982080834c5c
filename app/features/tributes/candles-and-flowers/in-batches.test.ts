import { expect, test } from 'vitest';
import { inBatches } from './in-batches.server';

test('the first item runs alone, and those behind it with the same key run together', async () => {
  const batches = [];
  const double = inBatches(1, async (key, items) => {
    batches.push([key, ...items]);
    return items.map((item) => item * 2);
  });
  expect(await Promise.all([double('a', 1), double('a', 2), double('b', 3), double('a', 4)])).toEqual([
    2, 4, 6, 8,
  ]);
  expect(batches).toEqual([
    ['a', 1],
    ['b', 3],
    ['a', 2, 4],
  ]);
});

test('a failure reaches everyone who was waiting, and the next item starts afresh', async () => {
  const echo = inBatches(1, (_key, items) =>
    items.includes('bad') ? Promise.reject(new Error('away')) : Promise.resolve(items),
  );
  const outcomes = await Promise.allSettled([echo('a', 'bad'), echo('a', 'behind')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await echo('a', 'later')).toBe('later');
});
