import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toDrawableText, selectFonts } from './select-fonts.server';

test.each(['serif', 'sans'] as const)('%s has a glyph for every script that we promise', async (style) => {
  const text = 'Zoë Łatka\r\nMướp\tМурзик Ґава Άρης ポチ 小太郎 髙 🐾 ❤️ 🐈‍⬛ 👍🏽 🇯🇵 1️⃣ “a” – … ★ ♡';
  const { fonts, missing } = await selectFonts(text, style);
  expect(missing).toEqual([]);
  expect(new Set(fonts.map(({ family }) => family)).size).toBe(fonts.length);
  expect(fonts.filter(({ path }) => !existsSync(path))).toEqual([]);
});

test('plain text needs one file', async () => {
  expect((await selectFonts('Biscuit', 'serif')).fonts).toMatchObject([{ family: 'lora-latin' }]);
  expect((await selectFonts('', 'sans')).fonts).toMatchObject([{ family: 'source-sans-3-latin' }]);
});

test('each character that cannot be drawn is named once', async () => {
  expect((await selectFonts('Lulu لولو 별', 'serif')).missing).toEqual(['ل', 'و', '별']);
});

test('a character in a published range but not in the file is missing', async () => {
  expect((await selectFonts('\u0378', 'serif')).missing).toEqual(['\u0378']);
});

test.each([
  ['Zoe\u0308', 'Zoë'],
  ['❤️', '❤'],
  ['🐈‍⬛', '🐈'],
  ['👩🏽‍⚕️', '👩'],
  ['🏳️‍🌈', '🌈'],
  ['🇯🇵', 'JP'],
  ['🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}', '🏴'],
  ['1️⃣', '1'],
  ['a\u200B\u00AD\u202E\0b\r\nc\td', 'ab\nc d'],
])('%j is drawn as %j', (text, drawn) => {
  expect(toDrawableText(text)).toBe(drawn);
});
