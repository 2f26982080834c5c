import { expect, test } from 'vitest';
import { noteProblem } from './check-invitation';

test.each([
  'pills.example',
  'PILLS.EXAMPLE',
  'пример.рф',
  'pills。example',
  'ｐｉｌｌｓ．ｅｘａｍｐｌｅ',
  'pills.\u200bexample',
  '192.0.2.7',
  'http://pills',
  'ann@pills',
])('a note may not hold %s', (word) => {
  expect(noteProblem(`Please see ${word} today`)).toMatch(/has a link or an address/);
});

test.each([
  'She adored you. Please come.',
  'At 3.30 p.m., e.g. on 12.05.2024',
  'Well…come',
  'ありがとう。またね。',
])('a note may say %s', (note) => {
  expect(noteProblem(note)).toBeNull();
});
