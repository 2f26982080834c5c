import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formatDate } from '~/lib/dates/partial-date';
import { inLanguage } from '~/lib/language/in-language.server';
import { realLanguages } from '~/lib/language/languages';
import { drawCardText } from './draw-card-text.server';
import { layOutCard } from './share-card-layout';

const narrowest = layOutCard({ width: 4, height: 3 });
const lowest = layOutCard({ width: 4, height: 1 });
const dates = 'May 28, 2009 – Nov 30, 2024';
const draw = (name, layout = narrowest) =>
  drawCardText(
    { name, phase: 'memorial', gender: 'neither', dates, theme: 'night', kind: 'cat', photo: null },
    layout,
  );

test.each([
  ['one wide word', 'W'.repeat(80)],
  ['many words', 'Sir Reginald Bartholomew Fluffington the Third, Keeper of the Sofa and the Stair'],
  ['Japanese', '小太郎と桜の思い出ポ'.repeat(8)],
  ['Arabic', 'لولو الجميلة، '.repeat(5)],
  ['emoji', '🐾'.repeat(80)],
])('a long name in %s fills its box and stays inside it', async (_, name) => {
  for (const layout of [narrowest, lowest]) {
    const { width, height } = layout.words;
    const { info } = await sharp(Buffer.from(await draw(name, layout)))
      .trim()
      .toBuffer({ resolveWithObject: true });
    expect(info.width).toBeGreaterThan(width * 0.5);
    // Whatever overflowed would touch an edge.
    expect(info.trimOffsetLeft).toBeLessThan(0);
    expect(info.trimOffsetTop).toBeLessThan(0);
    expect(info.width - info.trimOffsetLeft).toBeLessThan(width);
    expect(info.height - info.trimOffsetTop).toBeLessThan(height);
  }
});

test.each(realLanguages)('the longest dates in %s keep to one line', async (language) => {
  const inkOf = async (dates) => {
    const card = { name: 'Bella', phase: 'memorial', gender: 'neither', dates, theme: 'night' };
    const svg = await inLanguage(language, () => drawCardText(card, narrowest));
    return (await sharp(Buffer.from(svg)).trim().toBuffer({ resolveWithObject: true })).info;
  };
  const longest = inLanguage(language, () => ['2009-09-28', '2024-12-30'].map(formatDate).join(' – '));
  const [long, short] = [await inkOf(longest), await inkOf('2009 – 2024')];
  expect(Math.abs(long.height - short.height)).toBeLessThan(14);
  expect(long.width).toBeLessThan(narrowest.words.width);
});

test('a name is left off if it would lose a letter, and not if it would lose a symbol', async () => {
  const nameless = await draw('');
  for (const name of ['ᏣᎳᎩ', 'Lulu Ꮳ', '\u200B', '\u{10FFFD}']) expect(await draw(name)).toBe(nameless);
  for (const name of ['لولو', 'Lulu 별', '🐾']) expect(await draw(name)).not.toBe(nameless);
  expect(await draw('Lulu \u{10FFFD}')).toBe(await draw('Lulu'));
});
