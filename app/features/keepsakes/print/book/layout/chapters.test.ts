import { expect, test } from 'vitest';
import { chaptersOf } from './chapters';

const none = { birthDate: null, homecoming: null, passingDate: null };
const born = { ...none, birthDate: '2010-02-01', passingDate: '2020-01-01' };
const years = (...all) => all.map((year) => ({ dated: year && `${year}-06-01` }));
const life = years(2010, 2010, 2010, 2011, 2012, 2012, 2013, 2015, 2015, 2015, 2015, 2019);
const outline = (photos, lifetime) =>
  chaptersOf(photos, { ...lifetime, phase: 'memorial' }).map(({ title, photos }) => [title, photos.length]);

test('chapters go by age, and years with few photos are joined', () => {
  expect(outline(life, born)).toEqual([
    ['The first year', 3],
    ['Ages one to three', 4],
    ['Ages five to nine', 5],
  ]);
});

test('with no birth date they count from the homecoming, or else go by the calendar', () => {
  expect(outline(life, { ...none, homecoming: '2010-02-01' }).map(([title]) => title)).toEqual([
    'Our first year',
    'Years two to four together',
    'Years six to ten together',
  ]);
  expect(outline(life, none)).toEqual([
    ['2010 to 2011', 4],
    ['2012 to 2019', 8],
  ]);
});

test('photos with no date, or one outside the life, are given no age', () => {
  expect(outline([...life, ...years(null, 1970, 2024)], born).at(-1)).toEqual(['More moments', 3]);
  expect(outline([...life, ...years(null)], born)[0]).toEqual([null, 1]);
  expect(outline(years(null, null, 2011, 2015), born)).toEqual([['A life in pictures', 4]]);
});
