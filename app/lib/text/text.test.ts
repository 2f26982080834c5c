import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cleanLine,
  cleanText,
  countCharacters,
  englishPlural,
  foldForSearch,
  isBlank,
  truncate,
} from './index';

const family = '👨‍👩‍👧';

test.each(
  [
    ['', 0],
    ['a\nb', 3],
    ['a\r\nb', 3],
    ['Zoe\u0308', 3],
    [`${family}🇳🇿`, 2],
    [family.repeat(1000), 1000],
  ].map(([text, count]) => ({ text, count })),
)('a text of $count characters is counted as people see it', ({ text, count }) => {
  expect(countCharacters(text)).toBe(count);
});

test.each([
  ['Bella', 5, 'Bella'],
  ['Bella', 4, 'Bell…'],
  ['Good dog', 5, 'Good…'],
  [family.repeat(3), 2, `${family}${family}…`],
])('%j cut to %i is %j', (text, max, cut) => expect(truncate(text, max)).toBe(cut));

test.each([
  [' a\r\n\r\nb\rc ', 'a\n\nb\nc', 'a b c'],
  ['a\0\u001b\u007f\tb', 'a\tb', 'a b'],
  ['the\vbest\fdog\u0085we\u2028ever\u2029had', 'the\nbest\ndog\nwe\never\nhad', 'the best dog we ever had'],
  ['\uf0b7\tBalls\r\n\uf0d8\tSticks', '•\tBalls\n•\tSticks', '• Balls • Sticks'],
  ['well\u001eloved \uf04a', 'well-loved ☺', 'well-loved ☺'],
  ['a\ud83d', 'a\ufffd', 'a\ufffd'],
  [`${family}  </script><b>`, `${family}  </script><b>`, `${family} </script><b>`],
])('%j is cleaned to %j, or %j on one line', (typed, text, line) => {
  expect([cleanText(typed), cleanLine(typed)]).toEqual([text, line]);
});

test('clean text is well formed, has no NUL and is not changed by cleaning again', () => {
  const unit = fc.oneof(fc.nat(0x21), fc.nat(0xffff), fc.integer({ min: 0xd800, max: 0xdfff }));
  fc.assert(
    fc.property(fc.string({ unit: unit.map((code) => String.fromCharCode(code)) }), (typed) => {
      const text = cleanText(typed);
      return text.isWellFormed() && !text.includes('\0') && cleanText(text) === text;
    }),
  );
});

test.each([
  ['', true],
  [' \n\u00a0', true],
  ['\u200b\u200d\u2060\ufeff\u3164', true],
  ['🐾', false],
  [' 0 ', false],
])('that %j is blank is %s', (text, blank) => expect(isBlank(text)).toBe(blank));

test('counts take the right form of their noun', () => {
  expect([0, 1, 1048].map((count) => englishPlural(count, 'candle'))).toEqual([
    '0 candles',
    '1 candle',
    '1,048 candles',
  ]);
  expect(englishPlural(2, 'memory', 'memories')).toBe('2 memories');
});

test.each([
  ['Zoë', 'zoe'],
  ['Ёжик', 'ежик'],
  ['ΆΡΗΣ', 'αρης'],
  ['Straße', 'STRASSE'],
  ['ẞ', 'ss'],
  ['Søren', 'soren'],
  ['Łatka', 'latka'],
  ['İnci', 'ınci'],
  ['Ｍａｘ', 'max'],
  ['ﾎﾟﾁ', 'ポチ'],
  ['O’Malley', "o'malley"],
  ['שָׁלוֹם', 'שלום'],
])('a search treats %s as %s', (a, b) => expect(foldForSearch(a)).toBe(foldForSearch(b)));

test.each([
  ['ポ', 'ホ'],
  ['が', 'か'],
  ['कुल', 'कल'],
  ['각', '가'],
])('a search does not find %s by %s', (a, b) => expect(foldForSearch(a)).not.toContain(foldForSearch(b)));
