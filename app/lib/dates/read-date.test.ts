import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate, formatLongDate, isPartialDate } from './partial-date';
import { readDate } from './read-date';

const now = new Date('2026-06-01T00:00:00Z');

test.each(
  Object.entries({
    '2020-01-05': [
      '2020-01-05',
      '2020/1/5',
      'Jan 5, 2020',
      '5 January 2020',
      '5th of Jan. 2020',
      'Monday, January 5th 2020',
      '5-Jan-20',
      '20200105',
      '2020年1月5日',
      '20年1月5日',
      '2020년 1월 5일',
      '２０２０／１／５',
      '  jan  5 ,, 2020 ,',
      '05JAN2020',
      '2020 Jan 5',
      'Jan 5 ’20',
      '2020-01-05T23:30:00-06:00',
      '\u200e2020-01-05',
    ],
    '2019-09-03': ['Sept 3 2019', 'Tues. the 3rd of September, 2019'],
    '2020-08-01': ['1st August 2020', 'August 1st, 2020'],
    '2020-12-25': ['25.12.2020', '12/25/2020', '12252020', '25122020'],
    '2020-12-20': ['20122020'],
    '2020-01-15': ['1/15/20'],
    '1998-01-15': ['1/15/98'],
    '2020-03-03': ['03/03/2020'],
    '2020-02-29': ['Feb 29 2020'],
    '2011-03': ['March 2011', '03/2011', '2011-03', "March '11", '2011年3月'],
    '1998-03': ['March 98'],
    '2011': ['2011', 'around 2011', '2011?'],
    '1900': ['1900'],
  }).flatMap(([date, texts]) => texts.map((text) => [text, date])),
)('%j is read as %s', (text, date) => expect(readDate(text, now)).toEqual({ kind: 'date', date }));

test.each(['03/04/2020', '3.4.20', '03042020'])('%s could be March or April', (text) => {
  expect(readDate(text, now)).toEqual({ kind: 'ambiguous', options: ['2020-03-04', '2020-04-03'] });
});

test.each([
  '',
  '  ',
  '\u200b',
  ' , ',
  'unknown',
  'Unknown.',
  'not sure',
  'I don’t know',
  'dont know',
  "can't remember",
  'no idea',
  'N/A',
  '?',
])('%j is empty', (text) => expect(readDate(text)).toEqual({ kind: 'empty' }));

test.each([
  ['Feb 30, 2020', 'February 2020 has 29 days'],
  ['2021-02-29', 'February 2021 has 28 days'],
  ['31/04/2020', 'April 2020 has 30 days'],
  ['0 May 2020', 'check the day'],
  ['2020-13-05', 'check the month'],
  ['13/13/2020', 'check the month'],
  ['Jan 5', 'add the full year'],
  ['March', 'add the full year'],
  ['12/25', 'add the full year'],
  ['Jan 5, 202', 'four digits'],
  ['1/5/20200', 'four digits'],
  ['1899', 'from 1900'],
  ['0020-01-05', 'from 1900'],
  ['Christmas', 'add the full year'],
  ['spring 11', 'four digits'],
  ['winter 2011-12', 'couldn’t read'],
  ['before 2010', 'couldn’t read'],
  ['a few years ago', 'couldn’t read'],
  ['constructor', 'couldn’t read'],
  ['last Friday the 5th', 'couldn’t read'],
  ['last', 'couldn’t read'],
  ['31 avril 2020', 'April 2020 has 30 days'],
  ['mars avril 2020', 'couldn’t read'],
  ['۵ فروردین ۱۳۹۰', 'couldn’t read'],
  ['2011-2020', 'couldn’t read'],
  ['March April 2020', 'couldn’t read'],
  ['1er 2015', 'couldn’t read'],
  ['le 5 2011', 'couldn’t read'],
  ['lun 5 2011', 'couldn’t read'],
  ['sam. 5 2011', 'couldn’t read'],
  ['the 5th, 2011', 'couldn’t read'],
  ['Monday 5 2011', 'couldn’t read'],
  ['2011年5日', 'couldn’t read'],
  ['2e dimanche de mars 2011', 'couldn’t read'],
  ['pre 3/2011', 'couldn’t read'],
  ['pre 5/3/2011', 'couldn’t read'],
  ['pre 2011', 'couldn’t read'],
  ['pre 5 March 2011', 'couldn’t read'],
  ['5 or 6 2011', 'couldn’t read'],
  ['🐾', 'couldn’t read'],
])('%j is refused with "%s"', (text, cause) => {
  expect(readDate(text, now)).toEqual({ kind: 'invalid', message: expect.stringContaining(cause) });
});

test('every date reads back from the ways it is shown and stored', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.constantFrom(4, 7, 10), (moment, length) => {
      const date = moment.toISOString().slice(0, length);
      for (const text of [date, formatDate(date), formatLongDate(date)]) {
        expect(readDate(text)).toEqual({ kind: 'date', date });
      }
    }),
  );
});

test('whatever is typed, only real dates come out', () => {
  const piece = fc.oneof(
    fc.nat(40),
    fc.nat(2100),
    fc.constantFrom('Jan', 'feb', 'th', "'", '年'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), fc.constantFrom('/', ' ', ''), (pieces, separator) => {
      const reading = readDate(pieces.join(separator));
      if (reading.kind === 'invalid') return !/NaN|undefined/.test(reading.message);
      if (reading.kind === 'ambiguous') return reading.options.every(isPartialDate);
      return reading.kind === 'empty' || isPartialDate(reading.date);
    }),
    { numRuns: 2000 },
  );
});
