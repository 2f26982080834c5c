import { expect, test, vi } from 'vitest';
import { AbandonedError } from '~/platform/heavy-work/errors';
import { cachedCard } from './card-cache.server';

test('when the request that began a card is abandoned, the others still get it, drawn once', async () => {
  const draw = vi.fn(async () => Buffer.from('card'));
  const first = cachedCard('version', () => Promise.reject(new AbandonedError()));
  const others = Promise.all([cachedCard('version', draw), cachedCard('version', draw)]);
  await expect(first).rejects.toThrow(AbandonedError);
  expect([...(await others), await cachedCard('version', draw)].join()).toBe('card,card,card');
  expect(draw).toHaveBeenCalledOnce();
});
