import { expect, test } from 'vitest';
import { inLanguage } from '~/lib/language/in-language.server';
import { suggestedThings } from './suggestions';
import { thingLabel } from './thing-label';

const inJapanese = (label) => inLanguage('ja', () => thingLabel(label));

test('every suggestion is shown in the reader’s language, and an owner’s own words as typed', () => {
  const suggestions = Object.values(suggestedThings).flat();
  expect(suggestions.map(thingLabel)).toEqual(suggestions);

  expect(suggestions.filter((label) => inJapanese(label) === label)).toEqual([]);
  const own = ['Ate half of breakfast', 'constructor'];
  expect(own.map(inJapanese)).toEqual(own);
});
