import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';

interface KindLabels {
  label: string;
  /** As it reads inside a sentence. */
  pets: string;
}

const labelsByKind: Record<AnimalKind, KindLabels> = {
  dog: { label: 'Dogs', pets: 'dogs' },
  cat: { label: 'Cats', pets: 'cats' },
  rabbit: { label: 'Rabbits', pets: 'rabbits' },
  'small-mammal': { label: 'Small pets', pets: 'small pets' },
  bird: { label: 'Birds', pets: 'birds' },
  fish: { label: 'Fish', pets: 'fish' },
  reptile: { label: 'Reptiles', pets: 'reptiles' },
  horse: { label: 'Horses', pets: 'horses' },
  other: { label: 'Others', pets: 'other animals' },
};

export function animalKindLabels(kind: AnimalKind | null): KindLabels {
  return kind ? labelsByKind[kind] : { label: 'All', pets: 'pets' };
}
