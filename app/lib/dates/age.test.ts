import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ageBetween } from './age';
import { describeAge } from './describe-age';
import { isBefore } from './partial-date';

function ageInWords(from, to) {
  const age = ageBetween(from, to);
  return age && describeAge(age);
}

test.each([
  ['2011-03-04', '2024-03-04', '13 years'],
  ['2011-03-04', '2024-03-03', '12 years'],
  ['2020-02-29', '2021-02-28', '1 year'],
  ['2020-01-05', '2020-09-20', '8 months'],
  ['2020-01-05', '2020-03-01', '8 weeks'],
  ['2020-01-05', '2020-01-08', '3 days'],
  ['2020-01-05', '2020-01-06', '1 day'],
  ['2011-03', '2024-08', '13 years'],
  ['2011-03', '2024-03', 'about 13 years'],
  ['2011', '2023', 'about 12 years'],
  ['2011', '2023-06-10', 'about 12 years'],
  ['2020-01', '2020-09', 'about 8 months'],
  ['2020', '2020', null],
  ['2020-01-05', '2020-01-05', null],
  ['2021', '2020', null],
  ['', '2020', null],
  ['soon', '2020', null],
  ['2020', null, null],
])('from %j to %j is %j', (from, to, age) => expect(ageInWords(from, to)).toBe(age));

test('dates in order always give a positive age, and other dates give none', () => {
  const dates = fc
    .tuple(
      fc.date({ min: new Date('2018-01-01'), max: new Date('2022-01-01'), noInvalidDate: true }),
      fc.constantFrom(4, 7, 10),
    )
    .map(([moment, length]) => moment.toISOString().slice(0, length));
  fc.assert(
    fc.property(dates, dates, (from, to) => {
      const age = ageInWords(from, to);
      return isBefore(from, to) ? /^(about )?[1-9]\d* (year|month|week|day)s?$/.test(age) : age === null;
    }),
    { numRuns: 1000 },
  );
});
