import type { QuoteSet } from './pets/pet-type-table';
import { findPetType } from './pets/pet-types';
import { quotes } from './quotes.server';

export interface Quote {
  text: string;
  author: string;
}

type QuoteSets = Partial<Record<QuoteSet, Quote[]>>;

const dayMs = 24 * 60 * 60 * 1000;

/** The quote for a day (YYYY-MM-DD). Every quote for the species is shown once before any repeats. */
export function dailyQuote(species: string, day: string, replaced: QuoteSets = {}): Quote {
  const lines = linesFor(species, replaced);
  const quote = lines.at((Date.parse(day) / dayMs) % lines.length);
  if (quote === undefined) throw new Error(`There are no quotes for "${species}".`);
  return quote;
}

// Alternates the two sets, so that a dog's page does not go twelve days without a line about dogs.
function linesFor(species: string, replaced: QuoteSets): Quote[] {
  const set = findPetType(species)?.quoteSet ?? 'generic';
  const own = set === 'generic' ? [] : linesIn(set, replaced);
  const generic = linesIn('generic', replaced);
  return Array.from({ length: Math.max(own.length, generic.length) }, (_, i) => [own[i], generic[i]])
    .flat()
    .filter((line) => line !== undefined);
}

function linesIn(set: QuoteSet, replaced: QuoteSets): Quote[] {
  return replaced[set] ?? quotes()[set].map((text) => ({ text, author: 'Pawlight' }));
}
