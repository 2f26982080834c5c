import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  earliestDay,
  formatDate,
  formatLongDate,
  isBefore,
  isInFuture,
  isPartialDate,
  latestDay,
} from './partial-date';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2020-01-05', 'Jan 5, 2020', 'January 5, 2020', '2020-01-05', '2020-01-05'],
  ['2011-03', 'March 2011', 'March 2011', '2011-03-01', '2011-03-31'],
  ['2020-02', 'February 2020', 'February 2020', '2020-02-01', '2020-02-29'],
  ['1900-02', 'February 1900', 'February 1900', '1900-02-01', '1900-02-28'],
  ['2011', '2011', '2011', '2011-01-01', '2011-12-31'],
])('%s shows as %s in Chicago and in Auckland', (date, ...expected) => {
  for (const zone of ['America/Chicago', 'Pacific/Auckland']) {
    vi.stubEnv('TZ', zone);
    expect([formatDate(date), formatLongDate(date), earliestDay(date), latestDay(date)]).toEqual(expected);
  }
});

test.each([
  '',
  '20',
  '1899',
  '2020-1',
  '2020-00',
  '2020-13',
  '2021-02-29',
  '2020-01-00',
  '2020\n',
  2020,
  null,
])('%j is not a partial date', (value) => expect(isPartialDate(value)).toBe(false));

test('every real day is a partial date, and lies within its month and year', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.constantFrom(4, 7, 10), (moment, length) => {
      const day = moment.toISOString().slice(0, 10);
      const date = day.slice(0, length);
      return isPartialDate(date) && earliestDay(date) <= day && day <= latestDay(date);
    }),
  );
});

test.each([
  ['2019', '2020', true],
  ['2020-01-04', '2020-01-05', true],
  ['2020-01-05', '2020-01-05', false],
  ['2020', '2020-12-31', false],
  ['2020-01-01', '2020', false],
  ['2021', '2020', false],
])('that %s is certainly before %s is %s', (a, b, expected) => expect(isBefore(a, b)).toBe(expected));

test.each([
  ['2021-01-01', '2020-12-31T09:59:59Z', true],
  ['2021-01-01', '2020-12-31T10:00:00Z', false],
  ['2020', '2020-01-02T00:00:00Z', false],
  ['2020-07', '2020-06-15T00:00:00Z', true],
])('that %s has begun nowhere at %s is %s', (date, now, expected) => {
  expect(isInFuture(date, new Date(now))).toBe(expected);
});
