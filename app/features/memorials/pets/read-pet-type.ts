import { currentLanguage } from '~/lib/language/current-language';
import { foldForSearch } from '~/lib/text';
import { petTypeLabel } from './pet-type-label';
import { broadWords, petTypeWords, wordLanguages } from './pet-type-words';
import { petTypes, type PetType } from './pet-types';

interface Entry {
  type: PetType;
  /** The label in the reader's language. */
  name: string;
  englishName: string;
  /** In the reader's language. */
  synonyms: string[];
  /** In every language. */
  allWords: string[];
}

type Match = (entry: Entry, query: string) => boolean;

const wholeMatches: Match[] = [
  ({ name }, query) => isAmong([name], query),
  ({ englishName }, query) => isAmong([englishName], query),
  ({ synonyms }, query) => isAmong(synonyms, query),
  ({ allWords }, query) => isAmong(allWords, query),
];

const matchesBestFirst: Match[] = [
  ...wholeMatches,
  ({ name }, query) => name.startsWith(query),
  ({ name }, query) => name.includes(` ${query}`),
  ({ synonyms }, query) => beginsAWord(synonyms, query),
  ({ type }, query) => type.kind === query,
  ({ name }, query) => name.includes(query),
  ({ name, synonyms }, query) => isMentioned([name, ...synonyms], query),
];

/** Tried last, or two letters would find half the list. */
const matchesInOtherLanguages: Match[] = [
  ({ allWords }, query) => beginsAWord(allWords, query),
  ({ allWords }, query) => isMentioned(allWords, query),
];

const groupWords = ['lizard,snake,gecko,python,spider,crab', ...Object.values(broadWords)].flatMap(listOf);

/** The type that a person named, in any language. */
export function readPetType(text: string): PetType | undefined {
  const query = wordsOf(text);
  for (const match of wholeMatches) {
    const found = entries().find((entry) => match(entry, query));
    if (found) return found.type;
  }
  return undefined;
}

export function searchPetTypes(query: string): PetType[] {
  if (query.trim() === '') return petTypes;
  for (const matches of [matchesBestFirst, matchesInOtherLanguages]) {
    const found = typesMatching(matches, wordsOf(query));
    if (found.length > 0) return found;
  }
  return petTypes.filter(({ value }) => value === 'other');
}

/** True of "snake" and "Schlange", which `readPetType` takes for one species among many. */
export function namesWholeGroup(text: string): boolean {
  return isAmong(groupWords, wordsOf(text));
}

function typesMatching(matches: Match[], query: string): PetType[] {
  if (!query) return [];
  const found = matches.flatMap((match) => entries().filter((entry) => match(entry, query)));
  return [...new Set(found)].map(({ type }) => type);
}

const entriesByLanguage = new Map<string, Entry[]>();

function entries(): Entry[] {
  const language = currentLanguage();
  const known = entriesByLanguage.get(language) ?? petTypes.map(entryFor);
  entriesByLanguage.set(language, known);
  return known;
}

function entryFor(type: PetType): Entry {
  const englishName = wordsOf(type.value);
  const english = type.synonyms.map(wordsOf);
  const others = [petTypeWords[type.value] ?? '', broadWords[type.value] ?? ''];
  const own = wordLanguages.indexOf(currentLanguage());
  return {
    type,
    name: wordsOf(petTypeLabel(type.value)),
    englishName,
    synonyms: own === -1 ? english : others.flatMap((words) => listOf(words.split('|')[own] ?? '')),
    allWords: [englishName, ...english, ...others.flatMap(listOf)],
  };
}

function isAmong(words: string[], query: string): boolean {
  return words.some((word) => query === word || query === `${word}s`);
}

function beginsAWord(words: string[], query: string): boolean {
  return words.some((word) => ` ${word}`.includes(` ${query}`));
}

/** The query contains a name, as "my old tabby cat" does. Chinese and Japanese put no spaces around it. */
function isMentioned(words: string[], query: string): boolean {
  return words.some((word) => ` ${query} `.includes(/[\u30a0-\u9fff]/.test(word) ? word : ` ${word} `));
}

function listOf(words: string): string[] {
  return words.split(/[,|]/).map(wordsOf).filter(Boolean);
}

/** Hiragana becomes katakana. Arabic loses its article, and the two dots that many leave off a last letter. */
function wordsOf(text: string): string {
  return foldForSearch(text)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(^| )ال/g, '$1')
    .replace(/ة/g, 'ه')
    .trim();
}
