import { expect, test } from 'vitest';
import { areNearDuplicates } from '~/features/media/photo/fingerprint/fingerprint';
import { picture } from '../../support/photos';
import { findMistakes, likenessOf } from './near-duplicates';
import { scene } from './scenes';

test('shifted, re-encoded, resized and brighter copies match, and different pictures do not', async () => {
  const scenes = {};
  for (let seed = 1; seed <= 12; seed++) scenes[seed] = await scene(seed);
  expect(await findMistakes(scenes)).toEqual({ missed: [], confused: [] });
});

test('a flat picture, or one with no fingerprint yet, matches nothing', async () => {
  const flat = await likenessOf(await picture({ color: '#888888' }).png().toBuffer());
  expect(areNearDuplicates(flat, flat)).toBe(false);
  const waiting = { ...(await likenessOf(await scene(1))), fingerprint: null };
  expect(areNearDuplicates(waiting, waiting)).toBe(false);
});
