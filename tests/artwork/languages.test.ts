import { expect, test } from 'vitest';
import { undrawableCharacters } from '~/features/artwork/typesetting/undrawable-characters.server';
import { messageParts } from '~/lib/language/format-message';
import { inLanguage } from '~/lib/language/in-language.server';
import { fontsOf, glyphsOf, linesOf, pageWidth } from './typeset-page';

test('ordinary text in all ten languages can be drawn', async () => {
  const text = `¿Cuánto cariño? ¡1.º! «\u202fCœur, Ÿ, où\u202f» „Größe“ ẞ ‚süß‘ coração, 2ª, perché €
    「虹の橋」で、また会おうね。々〜・（２０２４年）… 무지개다리를 건넌 ‘초코’에게 《永远怀念》，谢谢你——“毛孩子”！
    في ذكرى «لُولُو»، شكرًا؛ لماذا؟ ١٢٣ ٪`;
  expect(await undrawableCharacters(text)).toEqual([]);
});

test.each([
  ['ja', 'jp'],
  ['zh-Hans', 'sc'],
])('in %s, shared Han characters take its forms', async (language, font) => {
  const glyphs = await inLanguage(language, () =>
    glyphsOf('#data.words #written(data.words)', { words: '直骨' }),
  );
  expect(fontsOf(glyphs)).toEqual([font]);
});

test('an Arabic document starts at the right, with its columns mirrored', async () => {
  const [a, b] = await inLanguage('ar', () => glyphsOf('#grid(columns: (1fr, 1fr))[a][b]', {}));
  expect(a.right).toBeCloseTo(pageWidth, 0);
  expect(b.right).toBeCloseTo(pageWidth / 2, 0);
});

test('a phone number reads from the left in an Arabic document', async () => {
  const glyphs = await inLanguage('ar', () => glyphsOf('#written(data.words)', { words: '+20 555 0142' }));
  expect(linesOf(glyphs)).toEqual(['+20 555 0142']);
});

test('a Latin name that opens an Arabic sentence keeps its own punctuation, and takes no number', async () => {
  const glyphs = await inLanguage('ar', () => {
    const parts = messageParts({ message: [['name'], ' 3 و'], values: { name: 'Max!' } });
    return glyphsOf('#written(data.words)', { words: parts.map((part) => part.value ?? part).join('') });
  });
  // The PDF has one blank glyph for a space and for the closing mark.
  expect(linesOf(glyphs).join().replaceAll('\u2069', ' ')).toBe('و 3 Max!');
});
