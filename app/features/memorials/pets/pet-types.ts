import type { AnimalKind } from './animal-kinds';
import { petTypeTable, type QuoteSet } from './pet-type-table';

export interface PetType {
  /** What is stored: the English name in lowercase. `petTypeLabel` gives what is shown. */
  value: string;
  kind: AnimalKind;
  quoteSet: QuoteSet;
  /** In English. */
  synonyms: string[];
}

export const petTypes: PetType[] = petTypeTable.map(([name, kind, quoteSet, synonyms]) => ({
  value: name.toLowerCase(),
  kind,
  quoteSet,
  synonyms: synonyms?.split(', ') ?? [],
}));

export function animalKindOf(species: string): AnimalKind {
  return findPetType(species)?.kind ?? 'other';
}

/** For a stored value or an English name in the code. What a person typed goes to `readPetType`. */
export function findPetType(species: string): PetType | undefined {
  const name = species.toLowerCase();
  return (
    petTypes.find(({ value }) => value === name) ?? petTypes.find(({ synonyms }) => synonyms.includes(name))
  );
}
