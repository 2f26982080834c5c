import { expect, test } from 'vitest';
import { batchChecks } from './batch-checks';

test('each caller gets their own answer, from a batch that went out after they asked', async () => {
  const asked = [];
  const ask = batchChecks((page, cookies) => new Promise((answer) => asked.push({ page, cookies, answer })));
  const early = [ask('a', 'x'), ask('a', 'y'), ask('b', 'y'), ask('a', 'x')];
  await expect.poll(() => asked.map(({ cookies }) => cookies)).toEqual([['x', 'y'], ['y']]);
  const late = ask('a', 'x');
  await expect.poll(() => asked).toHaveLength(3);

  asked.forEach(({ page, cookies, answer }, turn) => answer(cookies.map((cookie) => page + cookie + turn)));
  expect(await Promise.all([...early, late])).toEqual(['ax0', 'ay0', 'by1', 'ax0', 'ax2']);
});
