import { foldForSearch } from '~/lib/text';
import type { AnimalKind } from './animal-kinds';
import { petTypeTable, type QuoteSet } from './pet-type-table';

export interface PetType {
  value: string;
  label: string;
  kind: AnimalKind;
  quoteSet: QuoteSet;
}

interface Entry {
  type: PetType;
  name: string;
  synonyms: string[];
}

const entries: Entry[] = petTypeTable.map(([label, kind, quoteSet, synonyms]) => ({
  type: { value: label.toLowerCase(), label, kind, quoteSet },
  name: wordsOf(label),
  synonyms: synonyms?.split(',').map(wordsOf) ?? [],
}));

export const petTypes: PetType[] = entries.map(({ type }) => type);

const matchesBestFirst: ((entry: Entry, query: string) => boolean)[] = [
  isNamed,
  isKnownAs,
  ({ name }, query) => name.startsWith(query),
  ({ name }, query) => name.includes(` ${query}`),
  ({ synonyms }, query) => synonyms.some((synonym) => ` ${synonym}`.includes(` ${query}`)),
  ({ type }, query) => type.kind === query,
  ({ name }, query) => name.includes(query),
  // The query contains a name, as "my old tabby cat" does, rather than being part of one.
  ({ name, synonyms }, query) => [name, ...synonyms].some((word) => ` ${query} `.includes(` ${word} `)),
];

export function animalKindOf(species: string): AnimalKind {
  return findPetType(species)?.kind ?? 'other';
}

export function findPetType(text: string): PetType | undefined {
  const words = wordsOf(text);
  const entry = entries.find((one) => isNamed(one, words)) ?? entries.find((one) => isKnownAs(one, words));
  return entry?.type;
}

export function searchPetTypes(query: string): PetType[] {
  if (query.trim() === '') return petTypes;
  const words = wordsOf(query);
  const found = words
    ? matchesBestFirst.flatMap((matches) => entries.filter((entry) => matches(entry, words)))
    : [];
  if (found.length === 0) return petTypes.filter(({ value }) => value === 'other');
  return [...new Set(found)].map(({ type }) => type);
}

function isNamed({ name }: Entry, words: string): boolean {
  return words === name || words === `${name}s`;
}

function isKnownAs({ synonyms }: Entry, words: string): boolean {
  return synonyms.some((synonym) => words === synonym || words === `${synonym}s`);
}

function wordsOf(text: string): string {
  return foldForSearch(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
