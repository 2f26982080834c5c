import { expect, test } from 'vitest';
import { coalesce } from './coalesce';

test('callers share an answer only when they asked the same thing before the question went out', async () => {
  const asked = [];
  const ask = coalesce((key) => new Promise((answer) => asked.push({ key, answer })));
  const early = [ask('a'), ask('a'), ask('b')];
  await expect.poll(() => asked).toHaveLength(2);
  const late = ask('a');
  await expect.poll(() => asked).toHaveLength(3);

  asked.forEach(({ key, answer }, turn) => answer(key + turn));
  expect(await Promise.all([...early, late])).toEqual(['a0', 'a0', 'b1', 'a2']);
});
