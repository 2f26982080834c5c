import { expect, test } from 'vitest';
import { usualPaper } from './usual-paper';

test.each([
  ['letter', ['en', 'en-US', 'fr-CA', 'es-MX']],
  ['a4', ['en-GB', 'es', 'fr-FR', 'pt-BR', 'ja']],
])('%s is usual for %j', (paper, tags) => {
  expect(tags.filter((tag) => usualPaper(tag) !== paper)).toEqual([]);
});
