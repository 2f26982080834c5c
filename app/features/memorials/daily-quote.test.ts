import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyQuote } from './daily-quote.server';
import { petTypes } from './pets/pet-types';
import { quotes } from './quotes.server';

const day = (offset) => new Date(Date.UTC(2024, 0, 1 + offset)).toISOString().slice(0, 10);

test.each([
  ['dog', quotes().dog],
  ['cat', quotes().cat],
  ['macaw', quotes().bird],
  ['koi fish', quotes().fish],
  ['rabbit', quotes().rabbit],
  ['bearded dragon', quotes().reptile],
  ['hamster', []],
  ['', []],
])('a month of quotes for %j covers its own set and the generic one', (species, own) => {
  const seen = Array.from({ length: 31 }, (_, offset) => dailyQuote(species, day(offset)).text);
  expect(new Set(seen)).toEqual(new Set([...own, ...quotes().generic]));
});

test('the quote is credited to Pawlight and changes every day', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...petTypes),
      fc.integer({ min: -30_000, max: 30_000 }),
      ({ value }, offset) => {
        const today = dailyQuote(value, day(offset));
        return today.author === 'Pawlight' && today.text !== dailyQuote(value, day(offset + 1)).text;
      },
    ),
  );
});
