import { expect, test } from 'vitest';
import { findSpecies } from './read-species';

test('a species is read in any language, unless its word is for a whole group', () => {
  const cells = ['Canino', 'Katze (EKH)', 'Oiseau - Calopsitte', '犬', 'Schlange', 'perro de la pradera'];
  expect(cells.map((cell) => findSpecies(cell)?.value)).toEqual([
    'dog',
    'cat',
    'cockatiel',
    'dog',
    undefined,
    undefined,
  ]);
});
