import fc from 'fast-check';
import { expect, test } from 'vitest';
import { earliestDay, isBefore, latestDay } from '~/lib/dates/partial-date';
import { ageLabel } from './age-label';
import { buildTimeline } from './build-timeline';
import { spreadDates } from './spread-dates';

const max = { name: 'Max', birthDate: '2010-03-12', passingDate: '2024-01-05' };

function timeline({ pet = {}, homecoming = null, milestones = {}, photos = [] }) {
  const life = {
    homecoming,
    milestones: Object.entries(milestones).map(([title, date]) => ({ title, date })),
  };
  return buildTimeline(
    { ...max, ...pet },
    life,
    photos.map((dated) => ({ id: dated, dated })),
  ).map((entry) => `${entry.label}: ${entry.title ?? entry.photos.map(({ id }) => id).join(' ')}`);
}

test('everything falls into order, labelled with the age, and pictures of one age share a row', () => {
  expect(
    timeline({
      homecoming: '2010-05-08',
      milestones: { 'Met Theo': '2015-09-21' },
      photos: ['2021-04-01', '2021-12-25', '2010-08-20'],
    }),
  ).toEqual([
    'The beginning: Max was born',
    '8 weeks old: Max came home',
    '5 months old: 2010-08-20',
    '5 years: Met Theo',
    '11 years: 2021-04-01 2021-12-25',
    '13 years: We said goodbye to Max',
  ]);
});

test('the two dates alone make no timeline', () => {
  expect(timeline({})).toEqual([]);
});

test('a year alone stays after the birth and the homecoming, and before the passing', () => {
  expect(
    timeline({
      pet: { birthDate: '2010-09-12' },
      homecoming: '2010-11-20',
      milestones: { 'Last trip': '2024', 'First bath': '2010' },
    }),
  ).toEqual([
    'The beginning: Max was born',
    '9 weeks old: Max came home',
    'Under a year old: First bath',
    '13 years: Last trip',
    '13 years: We said goodbye to Max',
  ]);
});

test('a homecoming known only by its year follows the birth and leads that year', () => {
  expect(timeline({ homecoming: '2010', photos: ['2010-05-01'] }).map((line) => line.split(': ')[1])).toEqual(
    ['Max was born', 'Max came home', '2010-05-01', 'We said goodbye to Max'],
  );
});

test('with no birth date it counts the time together, or gives the year', () => {
  const pet = { birthDate: null, passingDate: null };
  expect(timeline({ pet, homecoming: '2015-04-11', photos: ['2018-06-01'] })).toEqual([
    '2015: Max came home',
    '3 years together: 2018-06-01',
  ]);
  expect(timeline({ pet, photos: ['2018-06-01', '2018', '2019-01'] })).toEqual([
    '2018: 2018-06-01 2018',
    '2019: 2019-01',
  ]);
});

test('a milestone outside the lifetime keeps its place and is given no age', () => {
  expect(timeline({ milestones: { 'Planted a tree': '2024-04', 'Met his mother': '2009' } })).toEqual([
    'Before it all: Met his mother',
    'The beginning: Max was born',
    '13 years: We said goodbye to Max',
    'In memory: Planted a tree',
  ]);
});

test.each([
  ['2010-03-12', '2010-03-12', 'Newborn'],
  ['2010-03-12', '2010-03-13', '1 day old'],
  ['2010-03', '2010-09', 'About 6 months old'],
  ['2010', '2015-04-11', 'About 5 years'],
])('born %s, the age on %s is "%s"', (birthDate, date, label) => {
  expect(ageLabel(date, { birthDate, homecoming: null, passingDate: null })).toBe(label);
});

const october = { birthDate: '2010-10-20', passingDate: null };

test('a year alone stands where its age is true', () => {
  expect(timeline({ pet: october, milestones: { Swam: '2011', Dug: '2011-08-01' } })).toEqual([
    'The beginning: Max was born',
    '9 months old: Dug',
    'About 1 year: Swam',
  ]);
});

test('a homecoming that leads its year gives the year, when its age would run backwards', () => {
  expect(timeline({ pet: october, homecoming: '2011' })).toContain('About 1 year: Max came home');
  expect(timeline({ pet: october, homecoming: '2011', photos: ['2011-08-01'] }).slice(1)).toEqual([
    '2011: Max came home',
    '9 months old: 2011-08-01',
  ]);
});

test('a year that the passing cuts short claims no exact age', () => {
  const pet = { ...october, passingDate: '2011-08-01' };
  expect(timeline({ pet, milestones: { Swam: '2011' } })).toContain('Under a year old: Swam');
});

/** The youngest and oldest that a label reads as, in weeks. Null for one that gives no age. */
function weeksIn(label) {
  if (label === 'Newborn') return [0, 0];
  if (label === 'Under a year old') return [0, 51];
  const [, count, unit] = /(\d+) (day|week|month|year)/.exec(label) ?? [];
  const weeks = count * { day: 1 / 7, week: 1, month: count < 3 ? 4 : 13 / 3, year: 52 }[unit];
  return unit ? [weeks, weeks] : null;
}

/** Lives of a few months or a few years, in which each date has a precision of its own. */
const lives = fc
  .tuple(fc.integer({ min: 0, max: 1460 }), fc.constantFrom(45, 120, 500, 1500))
  .chain(([born, length]) => {
    const between = (min, max) =>
      fc
        .tuple(fc.integer({ min, max }), fc.constantFrom(4, 7, 10))
        .map(([day, digits]) => new Date(Date.UTC(2010, 0, 1 + born + day)).toISOString().slice(0, digits));
    const dates = fc.array(between(-20, length + 20), { maxLength: 6 });
    return fc.record({
      birthDate: fc.option(between(0, 0)),
      homecoming: fc.option(between(0, length), { freq: 2 }),
      passingDate: fc.option(between(length, length), { freq: 2 }),
      milestones: dates,
      photos: dates,
    });
  });

function forEveryTimeline(check) {
  fc.assert(
    fc.property(lives, (life) => {
      const entries = buildTimeline(
        { name: 'Max', ...life },
        { ...life, milestones: life.milestones.map((date) => ({ date, title: date })) },
        life.photos.map((dated) => ({ dated })),
      ).flatMap((entry) => entry.photos?.map(({ dated }) => ({ ...entry, date: dated })) ?? entry);
      check(entries, life);
    }),
    { numRuns: 500 },
  );
}

test('no entry reads younger than an earlier one, or is dated before it', () => {
  forEveryTimeline((entries) => {
    const backwards = entries.flatMap((earlier, index) =>
      entries
        .slice(index + 1)
        .filter(
          ({ label, date }) =>
            weeksIn(label)?.[1] < weeksIn(earlier.label)?.[0] || isBefore(date, earlier.date),
        )
        .map((later) => [earlier, later]),
    );
    expect(backwards).toEqual([]);
  });
});

test('an age is one that the dates allow, and is certain unless it says "About"', () => {
  forEveryTimeline((entries, { birthDate, homecoming, passingDate }) => {
    const start = birthDate ?? homecoming;
    const daysFrom = (from, to) => (Date.parse(to) - Date.parse(from)) / 86_400_000;
    for (const { label, date } of entries) {
      const [, about, count, unit] = /^(About )?(\d+) (day|week|month|year)/.exec(label) ?? [];
      if (!unit) continue;
      const least = daysFrom(latestDay(start), earliestDay(date));
      const most = daysFrom(earliestDay(start), [date, passingDate ?? date].map(latestDay).sort()[0]);
      const [days, slack] = { day: [1, 0], week: [7, 0], month: [30.44, 3], year: [365.25, 2] }[unit];
      expect(about ? most : least).toBeGreaterThanOrEqual(count * days - slack);
      expect(about ? least : most).toBeLessThan((Number(count) + 1) * days + slack);
    }
  });
});

test('dates are spread over each year, and end on the last picture', () => {
  expect(
    spreadDates([
      { first: '2011', last: '2011' },
      { first: '2012-01-01', last: '2012-12-30' },
      { first: '2013-06-01', last: '2013-06-04' },
    ]),
  ).toEqual([
    '2011',
    '2012-01-01',
    '2012-04-01',
    '2012-07-01',
    '2012-09-30',
    '2013-06-01',
    '2013-06-02',
    '2013-06-03',
    '2013-06-04',
  ]);
});

test('a parrot of sixty gets one picture a year', () => {
  const years = Array.from({ length: 60 }, (_, age) => ({
    first: `${1960 + age}-01`,
    last: `${1960 + age}-12`,
  }));
  expect(spreadDates(years)).toEqual(years.map(({ first }) => first));
});

test('a living pet is not given a birthday that is still to come this year', () => {
  const lifetime = { birthDate: '2010-09-12', homecoming: null, passingDate: null };
  expect(ageLabel('2024', { ...lifetime, today: '2024-03-01' })).toBe('13 years');
  expect(ageLabel('2024', { ...lifetime, today: '2025-03-01' })).toBe('About 14 years');
});
