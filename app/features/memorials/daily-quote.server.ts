import { findPetType } from './pet-types';
import { quotes } from './quotes.server';

export interface Quote {
  text: string;
  author: string;
}

const dayMs = 24 * 60 * 60 * 1000;

/** The quote for a day (YYYY-MM-DD). Every line for the species comes round once before any repeats. */
export function dailyQuote(species: string, day: string): Quote {
  const lines = linesFor(species);
  const text = lines.at((Date.parse(day) / dayMs) % lines.length);
  if (text === undefined) throw new Error(`There are no quotes for "${species}".`);
  return { text, author: 'Pawlight' };
}

// Alternates the two sets, so that a dog's page does not go twelve days without a line about dogs.
function linesFor(species: string): string[] {
  const set = findPetType(species)?.quoteSet ?? 'generic';
  const own = set === 'generic' ? [] : quotes[set];
  return Array.from({ length: Math.max(own.length, quotes.generic.length) }, (_, i) => [
    own[i],
    quotes.generic[i],
  ])
    .flat()
    .filter((line) => line !== undefined);
}
