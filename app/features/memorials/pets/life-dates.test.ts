import { expect, test } from 'vitest';
import { lifeDates } from './life-dates';

test.each([
  ['2011', '2024-03-21', '2011 – Mar 21, 2024'],
  ['2011-05', null, 'Born May 2011'],
  [null, '2024', 'Passed 2024'],
  [null, null, null],
])('the line for %s and %s', (birthDate, passingDate, line) => {
  expect(lifeDates({ birthDate, passingDate })).toBe(line);
});
