export const animalKinds = [
  'dog',
  'cat',
  'rabbit',
  'small-mammal',
  'bird',
  'fish',
  'reptile',
  'horse',
  'other',
] as const;

export type AnimalKind = (typeof animalKinds)[number];

export function isAnimalKind(value: unknown): value is AnimalKind {
  return animalKinds.includes(value as AnimalKind);
}
