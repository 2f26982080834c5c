import type { DateParts } from './partial-date';

type TimeOfYear = Omit<DateParts, 'year'>;

/** Matched against lowercase words with no apostrophes. */
const occasions: [RegExp, TimeOfYear][] = [
  [/^(christmas|xmas|x mas)( day| morning| night)?$/, { month: 12, day: 25 }],
  [/^(christmas|xmas|x mas) eve$/, { month: 12, day: 24 }],
  [/^(christmas|xmas|x mas) ?time$/, { month: 12 }],
  [/^boxing day$/, { month: 12, day: 26 }],
  [/^(new years? eve|nye)$/, { month: 12, day: 31 }],
  [/^new years? day$/, { month: 1, day: 1 }],
  [/^new years?$/, { month: 1 }],
  [/^((st|saint) )?valentines?( day)?$/, { month: 2, day: 14 }],
  [/^(st|saint) (patricks?|paddys)( day)?$/, { month: 3, day: 17 }],
  [/^april fools?( day)?$/, { month: 4, day: 1 }],
  [/^(fourth july|july fourth)$/, { month: 7, day: 4 }],
  [/^halloween( day| night)?$/, { month: 10, day: 31 }],
  // Their months depend on the hemisphere, the country or the church, so they give only the year.
  [/^(mid)?(spring|summer|fall|autumn|winter) ?(time)?$/, {}],
  [/^(easter( day)?|thanksgiving( day)?|passover|c?hanukk?ah?|diwali|ramadan|eid)$/, {}],
  [/^(mothers?|fathers?|memorial|labou?r|independence) day$/, {}],
];

/** The part of a year that a holiday or a season is sure to mean. */
export function findOccasion(words: string[]): TimeOfYear | undefined {
  const phrase = words.join(' ');
  return occasions.find(([pattern]) => pattern.test(phrase))?.[1];
}
