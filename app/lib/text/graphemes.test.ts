import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphemesOf } from './graphemes';

test('segmenting a window at a time agrees with segmenting the whole text', () => {
  const pieces = fc.constantFrom(
    'a',
    '\r',
    '\n',
    '👨‍👩‍👧',
    '\u200d',
    '🇳',
    '🇿',
    '👍',
    '🏽',
    '\ud83d',
    'क्षि',
    '\u0301'.repeat(300),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 150, size: 'max' }), (parts) => {
      const text = parts.join('');
      const whole = Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
      expect([...graphemesOf(text)]).toEqual(whole);
    }),
  );
});
