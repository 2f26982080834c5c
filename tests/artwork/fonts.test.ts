import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readFontIndex } from '~/features/artwork/typesetting/font-index.server';
import { undrawableCharacters } from '~/features/artwork/typesetting/undrawable-characters.server';
import { renameFont } from '../../scripts/typesetting-fonts/font-tables.js';
import { fontsOf, glyphsOf, textOf, typesetPage, writtenGlyphs } from './typeset-page';

const everyScript = `Zoë Łatka Mướp Мурзик Ґава Άρης ἀγάπη لولو گربهٔ پیر ٹھیک ہے לוּלוּ 骨头 寶貝 ポチ 髙 민지 श्री ज़िंदगी น้ำผึ้ง
Բարեւ বন্ধু კატა મિત્ર ឆ្មា സ്നേഹം බල්ලා அன்பு ప్రేమ ውሻ ਪਿਆਰ ಪ್ರೀತಿ ໝາ
✞ ✝ ☾ ♥ ★ ♪ ∞ → ❦ 𝓑 🐕‍🦺 👍🏽 🇯🇵 1️⃣ ❤️`;

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-typeset-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ['font: serif', 'serif', '400Regular'],
  ['style: "italic"', 'serif', '400Regular_Italic'],
  ['weight: "medium"', 'serif', '500Medium'],
  ['font: sans', 'sans', '400Regular'],
])('with %s, every script that we promise is drawn', async (style, font, face) => {
  expect(await undrawableCharacters(everyScript)).toEqual([]);
  const glyphs = await glyphsOf(`#text(${style}, written(data.everyScript))`, { everyScript });
  const latin = await typesetPage(`#text(${style})[Bella]`);
  expect(latin.pdf().toString('latin1')).toMatch(new RegExp(`Pawlight-${font}-${face}\\s`));
  expect(glyphs.filter(({ isMissing }) => isMissing)).toEqual([]);
  expect(fontsOf(glyphs)).toEqual(
    expect.arrayContaining(['arabic', 'hebrew', 'devanagari', 'thai', 'kr', 'emoji']),
  );
});

test('each emoji is one glyph, in color in a drawing too, and a plain symbol stays plain', async () => {
  const emoji = [
    '🐕‍🦺',
    '🐈‍⬛',
    '🐕',
    '🕊',
    '👍🏽',
    '🇯🇵',
    '1️⃣',
    '❤️',
    '🏳️‍🌈',
    '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
  ];
  expect((await writtenGlyphs(emoji.join(''))).map(({ font }) => font)).toEqual(emoji.map(() => 'emoji'));
  expect(fontsOf(await writtenGlyphs('1 # © ♥ ✝'))).not.toContain('emoji');

  const heart = await typesetPage('#text(size: 200pt, data.heart)', { heart: '❤️' });
  const [red, green] = (await sharp(Buffer.from(heart.svg())).stats()).channels;
  expect(red.mean - green.mean).toBeGreaterThan(50);
});

test('each paragraph gets the letter shapes of its own region', async () => {
  const glyphs = await writtenGlyphs('骨头\n\n骨頭說\n\n骨です\n\n骨桜\n\n骨 민지');
  const bones = glyphs.filter(({ character }) => character === '骨');
  expect(bones.map(({ font }) => font)).toEqual(['sc', 'tc', 'jp', 'jp', 'kr']);
  expect(fontsOf(await writtenGlyphs('小太郎\n\nありがとう'))).toEqual(['jp']);
});

test('what cannot be drawn is left out of every string, and is what undrawableCharacters names', async () => {
  const words = 'aᏣb\u0378c\u{10FFFD}Ꮳd\u0E48e';
  expect(await undrawableCharacters(words)).toEqual(['Ꮳ', '\u0378', '\u{10FFFD}', '\u0E48']);
  expect(textOf(await glyphsOf('#data.deep.at(0).words', { deep: [{ words }] }))).toBe('abcde');
});

test('no mixture of letters and marks from our fonts draws a box', async () => {
  const { fonts } = await readFontIndex();
  const marks = fonts.flatMap(({ characters }) => characters.match(/\p{M}/gu) ?? []);
  const words = fonts
    .flatMap(({ characters }) =>
      [...characters].filter((_, at, all) => at % Math.ceil(all.length / 60) === 0),
    )
    .map((character, at) => character + marks[(at * 7) % marks.length] + (at % 3 ? ' ' : '\u200D'))
    .join('');
  const glyphs = await writtenGlyphs(words);
  expect(glyphs.length).toBeGreaterThan(800);
  expect(glyphs.filter(({ isMissing }) => isMissing)).toEqual([]);
});

test('what a word processor pastes is mended, and controls are dropped without a warning', async () => {
  const words = 'Zoe\u0308\uf0b7a\u00AD\u202E\0\uD83Db\r\nc\td\u001e\ve';
  expect(await undrawableCharacters(words)).toEqual([]);
  const document = await typesetPage('#metadata(data.words) <words>', { words });
  expect(document.query('words')).toEqual(['Zoë•ab\nc d-\ne']);
});

test.runIf(process.platform === 'linux')('a system font is never used, whatever its name', async () => {
  const folder = temporaryFolder();
  const decoy = readFileSync('node_modules/@expo-google-fonts/noto-serif/700Bold/NotoSerif_700Bold.ttf');
  const ours = (await readFontIndex()).fonts[0].family;
  for (const family of ['Lora', 'Source Sans 3', 'Noto Serif', 'Libertinus Serif', ours]) {
    // A copy under our own name has the same style as ours, so that neither is the better match.
    const font = family === ours ? readFileSync('.fonts/typesetting/Pawlight-sans-400Regular.ttf') : decoy;
    writeFileSync(join(folder, `${family}.ttf`), renameFont(font, family, 'Decoy'));
  }
  writeFileSync(join(folder, 'fonts.conf'), `<fontconfig><dir>${folder}</dir></fontconfig>`);
  vi.stubEnv('FONTCONFIG_FILE', join(folder, 'fonts.conf'));
  onTestFinished(() => vi.unstubAllEnvs());
  const unguarded = NodeCompiler.create().pdf({ mainFileContent: '#text(font: "Lora")[Bella]' });
  expect(unguarded.includes('Decoy')).toBe(true);

  // Typst's own built-in fonts have the last character, and ours do not.
  const glyphs = await glyphsOf('Bella *Bella* #text(font: sans, weight: 700)[Bella] \u{E000}', {});
  expect(fontsOf(glyphs)).toEqual(['serif', 'sans']);
});

test('a document cannot import a package, and words that look like source stay words', async () => {
  await expect(typesetPage('#import "@local/absent:1.0.0"')).rejects.toThrow('may not use a Typst package');
  const words = `#panic("it's") -- *a* $b$ <c> @d`;
  expect(textOf(await writtenGlyphs(words))).toBe(words);
});

test('a document sees nothing of the one before it, and no file outside its folder', async () => {
  const [folder, other] = [temporaryFolder(), temporaryFolder()];
  const body = '#metadata((data.words, read("file.txt"))) <seen>';
  for (const words of ['first', 'other']) {
    writeFileSync(join(folder, 'file.txt'), words);
    expect((await typesetPage(body, { words }, folder)).query('seen')).toEqual([[words, words]]);
  }
  await expect(typesetPage(body, { words: 'other' }, other)).rejects.toThrow('not found');
  const path = join('..', folder.split('/').at(-1), 'file.txt');
  await expect(typesetPage('#read(data.path)', { path }, other)).rejects.toThrow(/denied|outside|escape/);
});
