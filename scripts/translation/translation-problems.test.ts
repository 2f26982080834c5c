import { expect, test } from 'vitest';
import { translationProblems } from './translation-problems.js';

const candles = '{count, plural, one {# candle} other {# candles}}';
const beloved = '{gender, select, other {Beloved {petName}}}';

test.each([
  ['es', 'Save', ' ', 'It is not translated.'],
  ['es', 'For {petName}', 'Para {nombre}', 'There is no {nombre}.'],
  ['es', 'For {petName}', 'Para {petName', 'not valid ICU'],
  ['fr', 'Of {petName}', "d'{petName}'", 'It lacks {petName}.'],
  [
    'es',
    beloved,
    '{gender, select, female {Querida} other {{petName}}}',
    'One of its forms lacks {petName}.',
  ],
  ['es', beloved, '{gender, select, hembra {{petName}} other {{petName}}}', 'no form "hembra"'],
  ['ar', candles, '{count, plural, one {شمعة} other {# شمعة}}', 'lacks the form "few"'],
  ['de', candles, '{count, plural, other {# Kerzen}}', 'lacks the form "one"'],
  ['de', candles, '{count, plural, one {Kerze} other {Kerzen}}', 'lacks the number'],
  ['de', 'On {date}', 'Am {date, date}', 'is not a date'],
  ['de', 'See <0>help</0>', 'Siehe Hilfe', 'Its tags, links and bold marks'],
  ['de', '<0>a</0> <1>b</1>', '<0>a<1></0>b</1>', 'Its tags overlap.'],
  ['de', 'See [help](/help)', 'Siehe [Hilfe](/hilfe)', 'Its tags, links and bold marks'],
])('in %s, "%s" may not become "%s"', (language, english, translation, problem) => {
  expect(translationProblems(language, english, translation).join()).toContain(problem);
});

test.each([
  ['ja', candles, '{count, plural, other {ろうそく#本}}'],
  ['ja', beloved, '大好きな{petName}'],
  ['es', beloved, '{gender, select, female {Querida {petName}} male {Querido {petName}} other {{petName}}}'],
  ['ar', candles, '{count, plural, one {شمعة} two {شمعتان} few {# شموع} many {# شمعة} other {# شمعة}}'],
  ['de', '<0>a</0> <1>b</1>', '<1>b</1> <0>a</0>'],
])('in %s, "%s" may become "%s"', (language, english, translation) => {
  expect(translationProblems(language, english, translation)).toEqual([]);
});
