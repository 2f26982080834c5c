import type { PetType } from '~/features/memorials/pets/pet-types';
import { namesWholeGroup, readPetType } from '~/features/memorials/pets/read-pet-type';
import { foldForSearch } from '~/lib/text';

/** What veterinary software says, where the pet types' own synonyms do not. */
const clinicalWords = new Map(
  Object.entries({
    dog: ['k9', 'canid', 'canis', 'canis familiaris', 'canis lupus familiaris'],
    cat: ['felid', 'felis', 'felis catus', 'dsh', 'dlh', 'domestic shorthair', 'domestic longhair'],
    horse: ['equine', 'equid', 'equus'],
    rabbit: ['lagomorph', 'lagomorpha', 'leporine', 'lapine'],
    'guinea pig': ['cavia', 'cavies', 'cavine', 'guineapig'],
    bird: ['avian', 'aves'],
    parrot: ['psittacine'],
    goat: ['caprine'],
  }).flatMap(([type, words]) => words.map((word) => [word, type] as const)),
);

/** Reads "Canine", "Canine (Dog)" and "Avian - Cockatiel". It goes by whole parts, since a prairie dog is no dog. */
export function findSpecies(text: string): PetType | undefined {
  const found = [text, ...text.split(/[()[\]/,:;|]|\s[-–]\s/), ...text.split('-')].flatMap((part) => {
    const words = foldForSearch(part).trim();
    // In a search such a word leads to one species, which would be the wrong one for most.
    return namesWholeGroup(words) ? [] : (readPetType(clinicalWords.get(words) ?? words) ?? []);
  });
  const exact = found.find(({ value }) => value !== 'bird' && value !== 'other');
  return exact ?? found[0];
}
