import { expect, test } from 'vitest';
import { monthLocales } from './foreign-months';
import { pinRelativeDate } from './pin-date';
import { readDate } from './read-date';

// Late on a Wednesday, in whatever time zone the tests run.
const now = new Date(2026, 5, 3, 23, 30);

const cases = (textsByDate: Record<string, string[]>) =>
  Object.entries(textsByDate).flatMap(([date, texts]) => texts.map((text) => [text, date]));

test.each(
  cases({
    '2026-06-03': ['today', 'This morning', 'earlier today', 'tonight', 'Wednesday'],
    '2026-06-02': [
      'yesterday',
      'Yesterday.',
      'last night',
      'yesterday afternoon',
      'yesterday at 3pm',
      'yesterday around 3pm',
      'a day ago',
    ],
    '2026-06-01': ['the day before yesterday', 'on Monday', 'two days ago'],
    '2026-05-31': ['3 days ago', '٣ days ago'],
    '2026-05-29': ['last Friday', 'this past Friday', 'last fri', 'Friday night'],
    '2026-05-27': ['last Wednesday', 'a week ago today'],
    '2026-05-20': ['two weeks ago today', '14 days ago'],
    '2026-05': [
      'last week',
      'last weekend',
      'last month',
      'a few days ago',
      'two weeks ago',
      'a fortnight ago',
      'about 14 days ago',
      'around last Friday',
    ],
    '2026-03': ['last March', '3 months ago', 'March this year', 'late last March'],
    '2025-06': ['last June', 'June of last year'],
    '2025-12': ['last December', 'six months ago', 'around last Christmas', 'about Christmas last year'],
    '2025-12-25': ['last Christmas', 'Christmas last year'],
    '2026': ['this year', 'this spring', 'earlier this year'],
    '2025': ['last year', 'a year ago', 'summer last year'],
    '2016': ['ten years ago', 'about 10 years ago'],
  }),
)('%j is %s, and is pinned to text that says so years later', (text, date) => {
  expect(readDate(text, now)).toEqual({ kind: 'date', date });
  expect(readDate(pinRelativeDate(text, now)?.text ?? '', new Date(2031, 0, 1))).toEqual({
    kind: 'date',
    date,
  });
});

test('yesterday crosses the start of a year, and last month the end of a short one', () => {
  expect(readDate('yesterday', new Date(2027, 0, 1, 0, 5))).toMatchObject({ date: '2026-12-31' });
  expect(readDate('last month', new Date(2026, 2, 31))).toMatchObject({ date: '2026-02' });
});

test.each(
  cases({
    '2019-12-25': ['Christmas 2019', 'Christmas Day, 2019', 'xmas ’19'],
    '2019-12-24': ['Christmas Eve 2019'],
    '2019-12': ['around Christmas 2019', 'Christmastime 2019'],
    '2019-12-31': ['New Year’s Eve 2019'],
    '2020-01-01': ["New Year's Day 2020"],
    '2018-10-31': ['Halloween 2018', "Hallowe'en 2018"],
    '2018-02-14': ['Valentine’s Day 2018'],
    '2018-07-04': ['the Fourth of July 2018'],
    '2011': ['spring 2011', 'summer of 2011', 'late fall 2011', 'Easter 2011', '2011 г.'],
    '2012': ['early 2012', 'mid-2012', 'the end of 2012', 'sometime in 2012'],
    '2012-03': ['late March 2012', 'mid-March 2012'],
    '2010': [
      '2010ish',
      '2010-ish',
      'c. 2010',
      '~2010',
      '2010?',
      'approx. 2010',
      '2010 or so',
      '2010, not sure',
    ],
    '2015-03-01': ['1er mars 2015', 'le dimanche 1er mars 2015', '1º de março de 2015', '1 de març de 2015'],
    '2011-03': ['marzo 2011', 'март 2011', 'Μάρτιος 2011', 'maaliskuu 2011', 'tháng 3 năm 2011'],
    '2011-05': ['tháng 5 2011', 'en 05/2011', '05.2011 г.'],
    '2013-03': ['2nd Sunday of March 2013', 'the 1st Sat. in March, 2013'],
    '2011-01-05': ['5 thg 1, 2011', 'ngày 5 tháng 1 năm 2011', '5 ม.ค. 2011', '5 जन॰ 2011'],
    '2011-05-05': ['lun 5 mai 2011', 'mar. 5 mai 2011'],
    '2011-06': ['čvn 2011'],
    '2011-08-05': ['5 Lún 2011'],
    '2011-02-05': ['5 fevrier 2011', '5 févr. 2011', '5 ŞUBAT 2011'],
    '2011-03-05': [
      '5 de marzo de 2011',
      '5 de mar de 2011',
      '5. März 2011',
      '5 Mawrth 2011',
      '5 mrt 2011',
      '5 Mrt. 2011',
      'lun 5 mar 2011',
      'Mar 5 2011',
      'March 5th, Saturday, 2011',
      '5 марта 2011 г.',
      '5-го марта 2011 года',
      '2011. március 5.',
      '2011年3月5日',
      '2011年3月5日(土)',
      '二〇一一年三月五日',
      '٥ مارس ٢٠١١',
      '۲۰۱۱/۰۳/۰۵',
      '५ मार्च २०११',
      '๒๐๑๑-๐๓-๐๕',
    ],
    '2011-12-25': ['二〇一一年十二月二十五日'],
  }),
)('%j is %s, and is kept as typed', (text, date) => {
  expect(readDate(text, now)).toEqual({ kind: 'date', date });
  expect(pinRelativeDate(text, now)).toBeNull();
});

test.each([
  ['listopad 2011', ['2011-10', '2011-11']],
  ['5 lip 2011', ['2011-06-05', '2011-07-05']],
  ['٠٣/٠٤/٢٠٢٠', ['2020-03-04', '2020-04-03']],
  ['last summer', ['2025', '2026']],
])('%j asks which is meant', (text, options) => {
  expect(readDate(text, now)).toEqual({ kind: 'ambiguous', options });
});

const styles: Intl.DateTimeFormatOptions[] = [
  { dateStyle: 'full' },
  { day: 'numeric', month: 'short', year: 'numeric' },
  { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
];

test.each(monthLocales)('every month as %s writes it is read, or offered as a choice', (locale) => {
  for (const style of styles) {
    const format = new Intl.DateTimeFormat(locale, { ...style, calendar: 'gregory', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const date = `2011-${String(month).padStart(2, '0')}-25`;
      const text = format.format(new Date(date));
      const reading = readDate(text, now);
      expect(reading.kind === 'ambiguous' ? reading.options : [reading.date], text).toContain(date);
    }
  }
});
