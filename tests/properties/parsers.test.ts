import fc from 'fast-check';
import { expect, test } from 'vitest';
import { returnPathOf } from '~/features/accounts/return-path';
import { normalizeSlug, urlProblem } from '~/features/memorials/urls/custom-url';
import { formatDate, isPartialDate } from '~/lib/dates/partial-date';
import { readDate } from '~/lib/dates/read-date';
import { requestedRange } from '~/platform/http/byte-range';
import { awkwardText } from './awkward';
import { timeLimit, tries } from './runs';

const now = new Date('2025-06-01T12:00:00Z');

test(
  'a date is refused in words, or is real and reads back from how it is shown',
  { timeout: timeLimit },
  () => {
    const typed = near(['March 4, 2010', '2024-01-05', '13/4/2020', 'May 2011', '2011', '4th of July 99']);
    fc.assert(
      fc.property(typed, (text) => {
        const reading = readDate(text, now);
        if (reading.kind === 'invalid') expect(reading.message).not.toMatch(/NaN|undefined/);
        if (reading.kind !== 'date') return;
        expect(isPartialDate(reading.date)).toBe(true);
        expect(readDate(formatDate(reading.date), now)).toMatchObject({ date: reading.date });
      }),
      tries(2000),
    );
  },
);

test('every real day is accepted, as ISO and as it is shown', { timeout: timeLimit }, () => {
  const day = fc
    .date({ min: new Date('1950-01-01'), max: new Date('2025-05-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  fc.assert(
    fc.property(day, fc.constantFrom(4, 7, 10), (iso, length) => {
      const date = iso.slice(0, length);
      for (const text of [date, formatDate(date)])
        expect(readDate(text, now), text).toMatchObject({ kind: 'date', date });
    }),
    tries(500),
  );
});

test('every URL of plain words is accepted unchanged', { timeout: timeLimit }, () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9]{1,5}(-[a-z0-9]{1,10}){0,5}$/), (url) => {
      expect([normalizeSlug(url), urlProblem(url)]).toEqual([url, null]);
    }),
    tries(500),
  );
});

test(
  'a custom URL that is accepted is one plain path segment, and stays as it is',
  { timeout: timeLimit },
  () => {
    fc.assert(
      fc.property(near(['bella', 'Bella by the Lake', 'max-2010-2024']), (text) => {
        const url = normalizeSlug(text);
        expect(normalizeSlug(url)).toBe(url);
        if (!urlProblem(url)) expect(url).toMatch(/^[a-z0-9-]{0,60}$/);
      }),
      tries(2000),
    );
  },
);

test('a return path never leaves the site, and fits in a header', { timeout: timeLimit }, () => {
  fc.assert(
    fc.property(
      near(['/', '/create?draft=1#top', '/.//example.com', '/\\example.com', 'https://example.com/']),
      (text) => {
        const path = returnPathOf(new URLSearchParams({ returnTo: text }));
        if (path === null) return;
        expect(new URL(path, 'https://pets.example').origin).toBe('https://pets.example');
        expect(new Headers({ location: path }).get('location')).toBe(path);
      },
    ),
    tries(2000),
  );
});

test('every plain path on the site is accepted as a return path', { timeout: timeLimit }, () => {
  const paths = fc.stringMatching(
    /^\/memorial(\/[a-z0-9-]{1,12}){1,3}(\?[a-z]{1,8}=\w{1,8})?(#[a-z]{1,8})?$/,
  );
  fc.assert(
    fc.property(paths, (path) => {
      expect(returnPathOf(new URLSearchParams({ returnTo: path }))).toBe(path);
    }),
    tries(500),
  );
});

test('every Range inside the file gives exactly those bytes', { timeout: timeLimit }, () => {
  fc.assert(
    fc.property(fc.nat(300), fc.nat(300), fc.nat(300), (start, more, after) => {
      const end = start + more;
      const size = end + 1 + after;
      const read = (range) => requestedRange(new Headers({ range }), '"tag"', size);
      expect(read(`bytes=${start}-${end}`)).toEqual({ start, end });
      expect(read(`bytes=${start}-`)).toEqual({ start, end: size - 1 });
      expect(read(`bytes=-${size - start}`)).toEqual({ start, end: size - 1 });
    }),
    tries(500),
  );
});

test('a Range is ignored, is unsatisfiable, or lies inside the file', { timeout: timeLimit }, () => {
  const header = near(['bytes=0-99', 'bytes=100-', 'bytes=-100', 'bytes=0-0,5-9']).map((text) =>
    text.replace(/[^ -~]/g, ''),
  );
  fc.assert(
    fc.property(header, fc.nat(300), (range, size) => {
      const part = requestedRange(new Headers({ range }), '"tag"', size);
      if (part === null || part === 'unsatisfiable') return true;
      const { start, end } = part;
      return [start, end].every(Number.isSafeInteger) && start >= 0 && start <= end && end < size;
    }),
    tries(2000),
  );
});

/** One of these, with a stretch replaced. */
function near(examples) {
  return fc
    .tuple(fc.constantFrom(...examples), fc.nat(20), fc.nat(4), fc.oneof(awkwardText, fc.nat(99).map(String)))
    .map(([text, at, length, other]) => text.slice(0, at) + other + text.slice(at + length));
}
