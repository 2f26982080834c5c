import fc from 'fast-check';
import { expect, test } from 'vitest';
import { returnPathOf, withReturnPath } from './return-path';

const read = (returnTo) => returnPathOf(new URLSearchParams({ returnTo }));

test.each(['/', '/create', '/memorial/bella/edit?tab=photos&x=1#top'])(
  '%s survives the trip through a link',
  (path) => {
    expect(returnPathOf(new URL(withReturnPath('/login', path), 'http://localhost').searchParams)).toBe(path);
  },
);

test.each([
  '',
  'create',
  '//example.org',
  '/\\example.org',
  '/.//example.org',
  '/a/..//example.org',
  '/%2e//example.org',
  '/\t/example.org',
  '/\n/example.org',
  ' //example.org',
  'https://example.org',
  'javascript:alert(1)',
  '/logout',
])('%j is not a place to return to', (path) => {
  expect(read(path)).toBeNull();
});

test('whatever is accepted stays on this site and fits in a header', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '%2e',
    '%2f',
    '\t',
    ' ',
    '@',
    ':',
    '?',
    '#',
    'host',
    'ポ',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const path = read(`/${pieces.join('')}`) ?? '/';
      expect(new URL(path, 'https://pets.example.org').origin).toBe('https://pets.example.org');
      expect(path).toMatch(/^[!-~]+$/);
    }),
    { numRuns: 2000 },
  );
});
