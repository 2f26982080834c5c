import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inLanguage } from '~/lib/language/in-language.server';
import { realLanguages } from '~/lib/language/languages';
import { petTypeLabel } from './pet-type-label';
import { petTypeWords } from './pet-type-words';
import { petTypes } from './pet-types';
import { readPetType, searchPetTypes } from './read-pet-type';

const search = (query) => searchPetTypes(query).map(({ value }) => petTypeLabel(value));

test('there are 53 types, from Dog to Other, and an empty search lists them all', () => {
  expect(new Set(petTypes.map(({ value }) => value)).size).toBe(53);
  expect([petTypes[0].value, petTypes.at(-1).value]).toEqual(['dog', 'other']);
  expect(searchPetTypes(' ')).toEqual(petTypes);
});

test('every type is found by its own label and value, ahead of any other', () => {
  for (const type of petTypes) {
    expect(type.value).toBe(petTypeLabel(type.value).toLowerCase());
    expect(readPetType(type.value.toUpperCase())).toBe(type);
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
  const type = readPetType(text);
  expect([type && petTypeLabel(type.value), type?.kind ?? 'other']).toEqual([label, kind]);
});

test.each([
  ['do', ['Dog', 'Dove']],
  ['rat', ['Rat', 'Fancy Rat']],
  ['pig', ['Miniature Pig', 'Pigeon', 'Guinea Pig']],
  ['bunn', ['Rabbit']],
  ['olotl', ['Axolotl']],
  ['my old tabby', ['Cat']],
  ['perr', ['Dog', 'Parrot', 'Budgie (Budgerigar)']],
  ['我的狗', ['Dog']],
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

test.each(realLanguages)(
  'in %s, every stored value, word and label of any language names its own type',
  (reader) => {
    for (const { value } of petTypes) {
      const labels = realLanguages.map((language) => inLanguage(language, () => petTypeLabel(value)));
      for (const text of [value, ...labels, ...petTypeWords[value].split(/[,|]/)])
        expect
          .soft(
            inLanguage(reader, () => readPetType(text)?.value),
            `“${text}” in pet-type-words.ts`,
          )
          .toBe(value);
    }
  },
);

test('a dog is found however its name is spelled', () => {
  for (const text of ['PERROS', 'Hund', 'いぬ', 'イヌ', 'ｲﾇ', '犬', '강아지', '狗', 'الكلب', 'كلبه', 'cao'])
    expect(readPetType(text)?.value, text).toBe('dog');
});

test('a type that is not one of ours is shown as it was written', () => {
  expect(inLanguage('es', () => petTypeLabel('Alpaca'))).toBe('Alpaca');
});
