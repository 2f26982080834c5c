import { plural, select, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { compileMessage } from '../../../scripts/translation/compile-message.js';
import { currentLanguage } from './current-language';
import { i18n } from './format-message';
import { inLanguage } from './in-language.server';

const format = (language, text, values) =>
  inLanguage(language, () => i18n._({ message: compileMessage(text), values }));

test.each(['\\u0041\\x42', '<0>Rex</0>', '{name}', '#', '$&', '<1/>'])(
  'the name %s stays as it is',
  (name) => {
    expect(t`For ${name}`).toBe(`For ${name}`);
    expect(plural(2, { other: `# for ${name}` })).toBe(`2 for ${name}`);
    expect(
      renderToStaticMarkup(
        <Trans>
          For <b>{name}</b>
          <br />
        </Trans>,
      ),
    ).toBe(
      renderToStaticMarkup(
        <>
          For <b>{name}</b>
          <br />
        </>,
      ),
    );
  },
);

test("a count takes its language's plural form and separators", () => {
  const forms = '{n, plural, =0 {none} one {one} two {two} few {# few} many {# many} other {# other}}';
  expect([0, 1, 2, 3, 11, 100].map((n) => format('ar', forms, { n }))).toEqual([
    'none',
    'one',
    'two',
    '3 few',
    '11 many',
    '100 other',
  ]);
  expect(['en', 'de', 'ja'].map((language) => format(language, forms, { n: 12345 }))).toEqual([
    '12,345 other',
    '12.345 other',
    '12,345 other',
  ]);
  expect(format('ja', forms, { n: 1 })).toBe('1 other');
});

test('a choice that is not listed takes "other"', () => {
  const said = (gender) => select(gender, { female: 'her', other: 'them' });
  expect(['female', 'male', null].map(said)).toEqual(['her', 'them', 'them']);
});

test.each([
  ['fr', 'La page de {name}', 'Oscar', 'La page d’Oscar'],
  ['fr', 'Ce que {name} aimait', 'Éclair', 'Ce qu’Éclair aimait'],
  ['fr', 'La page de {name}', 'Bella', 'La page de Bella'],
  ['fr', 'Aide {name}', 'Oscar', 'Aide Oscar'],
  ['ko', '{name}을(를) 기억해요', '초코', '초코를 기억해요'],
  ['ko', '{name}을(를) 기억해요', '구름', '구름을 기억해요'],
  ['ko', '{name}(으)로', '별', '별로'],
  ['ko', '{name}(으)로', '콩', '콩으로'],
  ['ko', '{name}이(가)', 'Max', 'Max이(가)'],
])('in %s, "%s" fits itself to %s', (language, text, name, expected) => {
  expect(format(language, text, { name })).toBe(expected);
});

test('work in two languages at once keeps them apart', async () => {
  const later = async () => (await new Promise(setImmediate), currentLanguage());
  expect(await Promise.all([inLanguage('ja', later), inLanguage('es', later), later()])).toEqual([
    'ja',
    'es',
    'en',
  ]);
});
