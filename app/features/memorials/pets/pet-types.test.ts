import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPetType, animalKindOf, petTypes, searchPetTypes } from './pet-types';

const search = (query) => searchPetTypes(query).map(({ label }) => label);

test('there are 53 types, from Dog to Other, and an empty search lists them all', () => {
  expect(new Set(petTypes.map(({ value }) => value)).size).toBe(53);
  expect([petTypes[0].label, petTypes.at(-1).label]).toEqual(['Dog', 'Other']);
  expect(searchPetTypes(' ')).toEqual(petTypes);
});

test('every type is found by its own label and value, ahead of any other', () => {
  for (const type of petTypes) {
    expect(type.value).toBe(type.label.toLowerCase());
    expect(findPetType(type.label.toUpperCase())).toBe(type);
    expect(searchPetTypes(type.value)[0]).toBe(type);
  }
});

test.each([
  ['puppy', 'Dog', 'dog'],
  [' Labrador ', 'Dog', 'dog'],
  ['kittens', 'Cat', 'cat'],
  ['bunny', 'Rabbit', 'rabbit'],
  ['goldfish', 'Fish (Freshwater)', 'fish'],
  ['catfish', 'Fish (Freshwater)', 'fish'],
  ['parakeet', 'Budgie (Budgerigar)', 'bird'],
  ['pony', 'Horse', 'horse'],
  ['guinea-pig', 'Guinea Pig', 'small-mammal'],
  ['', undefined, 'other'],
  ['unicorn', undefined, 'other'],
])('%j is the type %s, of the kind %s', (text, label, kind) => {
  expect([findPetType(text)?.label, animalKindOf(text)]).toEqual([label, kind]);
});

test.each([
  ['do', ['Dog', 'Dove']],
  ['rat', ['Rat', 'Fancy Rat']],
  ['pig', ['Miniature Pig', 'Pigeon', 'Guinea Pig']],
  ['bunn', ['Rabbit']],
  ['olotl', ['Axolotl']],
  ['my old tabby', ['Cat']],
  ['unicorn', ['Other']],
  ['🦄', ['Other']],
])('searching for %j gives %j', (query, labels) => expect(search(query)).toEqual(labels));

test('a search always offers something, and nothing twice', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 4 }), (query) => {
      const labels = search(query);
      return labels.length > 0 && new Set(labels).size === labels.length;
    }),
  );
});
