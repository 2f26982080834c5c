import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUuid, normalizeSlug, urlProblem } from './custom-url';

test.each([
  ['Bella', 'bella'],
  ['Mr.  Biggs ', 'mr---biggs-'],
  ['Zoë🐾2', 'zoe-2'],
  ["Zoë's Biscuit", 'zoes-biscuit'],
  ['Søren’s Straße', 'sorens-strasse'],
])('typing %j gives %j', (input, url) => expect(normalizeSlug(input)).toBe(url));

test('typing gives only letters, digits and hyphens', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (input) => /^[a-z0-9-]*$/.test(normalizeSlug(input))));
});

test.each(['', 'bella', '-a-', 'a'.repeat(60), 'sample-maxine', 'sample-bella-2'])('%j is allowed', (url) => {
  expect(urlProblem(url)).toBeNull();
});

test.each([
  ['a'.repeat(61), '60 characters'],
  ['---', 'at least one letter'],
  ['a/b', 'only lowercase'],
  ['123e4567-e89b-12d3-a456-426614174000', 'ID'],
  ['sample-bella', 'sample'],
  ['sample-max', 'sample'],
  ['sample-buddy', 'sample'],
])('%j is refused with "%s"', (url, cause) => expect(urlProblem(url)).toContain(cause));

test('a UUID is recognized in either case, but not inside something longer', () => {
  fc.assert(fc.property(fc.uuid(), (id) => isUuid(id) && isUuid(id.toUpperCase()) && !isUuid(`${id}-2`)));
});
