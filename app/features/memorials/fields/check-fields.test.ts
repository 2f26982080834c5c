import { expect, test } from 'vitest';
import { checkFields } from './check-fields';
import { blankFields } from './fields';

const check = (fields) =>
  checkFields({ ...blankFields, petName: 'Bella', ...fields }, new Date('2024-06-15T12:00:00Z'));

test('a name is all that a memorial needs', () => {
  expect(check({})).toMatchObject({
    valid: true,
    values: { name: 'Bella', species: '', birthDate: null, passingDate: null, customUrl: null },
  });
});

test('what was typed is tidied into values', () => {
  const { values } = check({
    petName: ' Miss\n Bel\0la\ud800 ',
    petType: 'Dog',
    birthDate: 'March 2011',
    passingDate: '5 January 2020',
    tribute: ' One.\r\nTwo. ',
    customUrl: ' Miss Bella ',
  });
  expect(values).toMatchObject({
    name: 'Miss Bella\ufffd',
    species: 'dog',
    birthDate: '2011-03',
    passingDate: '2020-01-05',
    tribute: 'One.\nTwo.',
    customUrl: 'miss-bella',
  });
});

test('an animal that is not on the list counts as other', () => {
  expect(check({ petType: 'Dragon of the north' }).values.species).toBe('other');
});

test.each([
  ['petName', { petName: '\u200b ' }, "enter your pet's name"],
  ['petName', { petName: '🐾'.repeat(81) }, 'shorten it by 1.'],
  ['tribute', { tribute: 'x'.repeat(1003) }, 'shorten it by 3.'],
  ['birthDate', { birthDate: '2025' }, 'in the future'],
  ['birthDate', { birthDate: '03/04/2020' }, 'Which do you mean'],
  ['passingDate', { passingDate: 'Feb 30, 2020' }, 'has 29 days'],
  ['passingDate', { birthDate: '2020', passingDate: '2019' }, 'before the birth date'],
  ['theme', { theme: 'neon' }, 'one of the themes'],
  ['privacy', { privacy: 'friends' }, 'who can see'],
  ['customUrl', { customUrl: 'ポチ' }, 'at least one letter'],
])('a problem is reported at %s alone (%#)', (field, fields, message) => {
  const { valid, errors } = check(fields);
  expect([valid, errors]).toEqual([false, { [field]: expect.stringContaining(message) }]);
});

test('a year alone is not before a day in that year', () => {
  expect(check({ birthDate: 'June 3, 2020', passingDate: '2020' }).valid).toBe(true);
});

test('an unknown privacy is read as private', () => {
  expect(check({ privacy: '' }).values.privacy).toBe('private');
});
