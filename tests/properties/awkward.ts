import fc from 'fast-check';

const prototypeNames = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty'];

const numbers = [
  '0',
  '-1',
  '-0',
  '1.5',
  '1e21',
  '1e999',
  'NaN',
  '0x10',
  '2147483648',
  '9007199254740993',
  '9'.repeat(400),
  '٣',
];

const dates = [
  '0000',
  '0000-00-00',
  '9999-12-31',
  '2023-02-29',
  '2020-13',
  '275760-09-14',
  '31/31/31',
  '0000-01-01T00:00:00.000Z',
  '9999-12-31T23:59:59-23:59',
  '9999-99-99T99:99:99.999Z_00000000-0000-0000-0000-000000000000',
];

const characters = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '\udc00x',
  '\ufeff',
  '\uffff',
  '\u202e',
  '\u200b',
  '\r\n',
  'İß',
  '👩‍👩‍👧',
  '猫',
  'قطة',
  `e${'\u0301'.repeat(3000)}`,
  'x'.repeat(30_000),
  'word '.repeat(5000),
];

const syntax = [
  '%',
  '_',
  '\\',
  "'",
  '"',
  '$&',
  '</script>',
  '..',
  '/',
  '//',
  '?',
  '#',
  ',',
  '{',
  '[]',
  '{}',
  'null',
  '{"title":{}}',
  '{"title":"a","description":{"b":1}}',
  '[null]',
  '00000000-0000-0000-0000-000000000000',
  'a@b',
  '"a\0"@example.com',
];

/** Text that has broken programs before, and any text at all. */
export const awkwardText = fc.oneof(
  ...[prototypeNames, numbers, dates, characters, syntax].map((values) => fc.constantFrom(...values)),
  fc.string({ unit: 'binary' }),
  fc.string(),
);

export const awkwardJson = fc.oneof(
  { arbitrary: awkwardText, weight: 4 },
  { arbitrary: fc.constantFrom(0, -1, 0.5, 101, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308), weight: 2 },
  fc.constantFrom(null, true, false, undefined, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Damage to bytes: some overwritten, and perhaps the end cut off. Places are fractions of the length. */
const place = fc.integer({ min: 0, max: 9999 }).map((at) => at / 10_000);
export const damage = fc.record({
  overwrites: fc.array(fc.tuple(place, fc.oneof(fc.constantFrom(0, 255), fc.nat(255))), { maxLength: 4 }),
  cut: fc.oneof({ arbitrary: fc.constant(1), weight: 2 }, place),
});

export function damaged(bytes, { overwrites, cut }) {
  const copy = Buffer.from(bytes);
  for (const [at, value] of overwrites) copy[Math.floor(at * copy.length)] = value;
  return copy.subarray(0, Math.floor(cut * copy.length));
}
