import fc from 'fast-check';
import { expect, test } from 'vitest';
import { urlProblem } from './custom-url';
import { urlFromName } from './url-from-name.server';

test.each([
  ['Zoë', 'zoe'],
  ['Zoe\u0308', 'zoe'],
  ['Мурзик', 'murzik'],
  ['ポチ', 'pochi'],
  ['🐾', 'in-memory'],
  ['👍🏽🇳🇿👨‍👩‍👧❤️', 'in-memory'],
  ['♡ Luna🐾Belle ♡', 'luna-belle'],
  [' Mr. Biggs II ', 'mr-biggs-ii'],
  ['Sample Max', 'sample-max-memorial'],
  [`${'a'.repeat(47)} b`, 'a'.repeat(47)],
])('%j suggests %j', (name, url) => expect(urlFromName(name)).toBe(url));

test('every name suggests a short URL that is allowed', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), fc.string(), fc.uuid()),
      (name) => {
        const url = urlFromName(name);
        expect(url).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
        expect(url.length).toBeLessThanOrEqual(48);
        expect(urlProblem(url)).toBeNull();
      },
    ),
  );
});
