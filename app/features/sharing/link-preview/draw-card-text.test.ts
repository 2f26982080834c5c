import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawCardText } from './draw-card-text.server';
import { layOutCard } from './share-card-layout';

const narrowest = layOutCard({ width: 4, height: 3 });
const lowest = layOutCard({ width: 4, height: 1 });
const dates = 'May 28, 2009 – Nov 30, 2024';
const draw = (name, layout = narrowest) =>
  drawCardText({ name, dates, theme: 'night', kind: 'cat', photo: null }, layout);

test.each([
  ['one wide word', 'W'.repeat(80)],
  ['many words', 'Sir Reginald Bartholomew Fluffington the Third, Keeper of the Sofa and the Stair'],
  ['Japanese', '小太郎と桜の思い出ポ'.repeat(8)],
  ['emoji', '🐾'.repeat(80)],
])('a name of 80 characters in %s stays inside its box', async (_, name) => {
  for (const layout of [narrowest, lowest]) {
    const { width, height } = layout.words;
    // With room around it, whatever overflows the box shows.
    const roomy = (await draw(name, layout)).replace(
      /^<svg[^>]*>/,
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width + 200}" height="${height + 200}" viewBox="-100 -100 ${width + 200} ${height + 200}">`,
    );
    const { info } = await sharp(Buffer.from(roomy)).trim().toBuffer({ resolveWithObject: true });
    expect(info.width).toBeGreaterThan(width * 0.6);
    expect(info.width).toBeLessThanOrEqual(width);
    expect(info.height).toBeLessThanOrEqual(height);
  }
});

test('a name that cannot be drawn in full is left off', async () => {
  const nameless = await draw('');
  for (const name of ['لولو', 'Lulu 별', '\u200B']) expect(await draw(name)).toBe(nameless);
  for (const name of ['Άρης', 'ポチ', '🐾']) expect(await draw(name)).not.toBe(nameless);
});
