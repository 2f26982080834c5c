import { afterEach, expect, test } from 'vitest';
import { setTranslationSource } from '~/lib/language/current-language';
import { suggestedThings } from './suggestions';
import { thingLabel } from './thing-label';

const readWith = (catalog) => setTranslationSource(() => ({ language: 'de', catalog }));

afterEach(() => readWith({}));

test('every suggestion is shown in the reader’s language, and an owner’s own words as typed', () => {
  const suggestions = Object.values(suggestedThings).flat();
  expect(suggestions.map(thingLabel)).toEqual(suggestions);

  readWith(new Proxy({}, { get: () => 'Übersetzt' }));
  expect(suggestions.filter((label) => thingLabel(label) !== 'Übersetzt')).toEqual([]);
  expect(['Ate half of breakfast', 'constructor'].map(thingLabel)).toEqual([
    'Ate half of breakfast',
    'constructor',
  ]);
});
