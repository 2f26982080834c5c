import { t } from '@lingui/core/macro';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';

interface KindLabels {
  /** On the filter's button. */
  label: string;
  title: string;
  noneYet: string;
  noneNamed: (search: string) => string;
}

/** Each kind has whole sentences, since other languages change the words around a noun. Null is every kind. */
export function animalKindLabels(kind: AnimalKind | null): KindLabels {
  switch (kind) {
    case 'dog':
      return {
        label: t({ message: 'Dogs', context: 'group of pets' }),
        title: t`Memorials for dogs`,
        noneYet: t`No memorials for dogs yet`,
        noneNamed: (search) => t`We found no dogs named “${search}”`,
      };
    case 'cat':
      return {
        label: t({ message: 'Cats', context: 'group of pets' }),
        title: t`Memorials for cats`,
        noneYet: t`No memorials for cats yet`,
        noneNamed: (search) => t`We found no cats named “${search}”`,
      };
    case 'rabbit':
      return {
        label: t({ message: 'Rabbits', context: 'group of pets' }),
        title: t`Memorials for rabbits`,
        noneYet: t`No memorials for rabbits yet`,
        noneNamed: (search) => t`We found no rabbits named “${search}”`,
      };
    case 'small-mammal':
      return {
        label: t({ message: 'Small pets', context: 'group of pets' }),
        title: t`Memorials for small pets`,
        noneYet: t`No memorials for small pets yet`,
        noneNamed: (search) => t`We found no small pets named “${search}”`,
      };
    case 'bird':
      return {
        label: t({ message: 'Birds', context: 'group of pets' }),
        title: t`Memorials for birds`,
        noneYet: t`No memorials for birds yet`,
        noneNamed: (search) => t`We found no birds named “${search}”`,
      };
    case 'fish':
      return {
        label: t({ message: 'Fish', context: 'group of pets' }),
        title: t`Memorials for fish`,
        noneYet: t`No memorials for fish yet`,
        noneNamed: (search) => t`We found no fish named “${search}”`,
      };
    case 'reptile':
      return {
        label: t({ message: 'Reptiles', context: 'group of pets' }),
        title: t`Memorials for reptiles`,
        noneYet: t`No memorials for reptiles yet`,
        noneNamed: (search) => t`We found no reptiles named “${search}”`,
      };
    case 'horse':
      return {
        label: t({ message: 'Horses', context: 'group of pets' }),
        title: t`Memorials for horses`,
        noneYet: t`No memorials for horses yet`,
        noneNamed: (search) => t`We found no horses named “${search}”`,
      };
    case 'other':
      return {
        label: t({ message: 'Others', context: 'group of pets' }),
        title: t`Memorials for other animals`,
        noneYet: t`No memorials for other animals yet`,
        noneNamed: (search) => t`We found no other animals named “${search}”`,
      };
    case null:
      return {
        label: t({ message: 'All', context: 'group of pets' }),
        title: t`Memorials for pets`,
        noneYet: t`No memorials here yet`,
        noneNamed: (search) => t`We found no pets named “${search}”`,
      };
  }
}
