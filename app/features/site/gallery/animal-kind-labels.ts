import { t } from '@lingui/core/macro';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';

interface KindLabels {
  label: string;
  /** As it reads inside a sentence. */
  pets: string;
}

const labelsByKind = (): Record<AnimalKind, KindLabels> => ({
  dog: {
    label: t({ message: 'Dogs', context: 'group of pets' }),
    pets: t({
      message: 'dogs',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  cat: {
    label: t({ message: 'Cats', context: 'group of pets' }),
    pets: t({
      message: 'cats',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  rabbit: {
    label: t({ message: 'Rabbits', context: 'group of pets' }),
    pets: t({
      message: 'rabbits',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  'small-mammal': {
    label: t({ message: 'Small pets', context: 'group of pets' }),
    pets: t({
      message: 'small pets',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  bird: {
    label: t({ message: 'Birds', context: 'group of pets' }),
    pets: t({
      message: 'birds',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  fish: {
    label: t({ message: 'Fish', context: 'group of pets' }),
    pets: t({
      message: 'fish',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  reptile: {
    label: t({ message: 'Reptiles', context: 'group of pets' }),
    pets: t({
      message: 'reptiles',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  horse: {
    label: t({ message: 'Horses', context: 'group of pets' }),
    pets: t({
      message: 'horses',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
  other: {
    label: t({ message: 'Others', context: 'group of pets' }),
    pets: t({
      message: 'other animals',
      context: 'group of pets',
      comment: 'Put into sentences such as "Memorials for {pets}".',
    }),
  },
});

export function animalKindLabels(kind: AnimalKind | null): KindLabels {
  return kind
    ? labelsByKind()[kind]
    : {
        label: t({ message: 'All', context: 'group of pets' }),
        pets: t({
          message: 'pets',
          context: 'group of pets',
          comment: 'Put into sentences such as "Memorials for {pets}".',
        }),
      };
}
