import type { AnimalKind } from '../pets/animal-kinds';
import { animalKindOf } from '../pets/pet-types';
import { topics, type Topic } from './life';

const unnamedPet = 'my pet';

/** Suits any animal. `@` stands for the pet's name. */
const defaultWording: Record<Topic, string> = {
  nicknames: 'What we really called @',
  name: 'How @ came by that name',
  sound: 'The sound @ made',
  sleep: 'Where @ slept',
  greeting: 'How @ said hello',
  looks: 'How I would know @ anywhere',
  touch: 'What @ felt like',
  joy: 'How we knew @ was happy',
  meals: 'What @ did at mealtimes',
  outings: 'Where @ always wanted to go',
  watching: 'What @ could watch for hours',
  mischief: 'What @ got away with',
  habit: 'Something only @ did',
  miss: 'What I miss most about @',
};

/**
 * The topics asked for each kind of animal, in order. A kind's own wording keeps the topic's meaning, so an
 * answer still fits if the pet's type is changed.
 */
const promptsByKind: Record<AnimalKind, { asks: Topic[]; wording?: Partial<Record<Topic, string>> }> = {
  dog: {
    asks: ['greeting', 'sound', 'sleep', 'outings', 'mischief', 'touch'],
    wording: { greeting: 'How @ met us at the door', outings: 'The walk @ always chose' },
  },
  cat: {
    asks: ['sound', 'sleep', 'watching', 'meals', 'mischief', 'touch'],
    wording: { watching: 'What @ watched from the window', meals: 'How @ asked for breakfast' },
  },
  rabbit: {
    asks: ['joy', 'sleep', 'mischief', 'greeting', 'touch', 'habit'],
    wording: { sleep: 'Where @ flopped down to sleep', mischief: 'What @ chewed, dug up or got away with' },
  },
  'small-mammal': {
    asks: ['sound', 'sleep', 'meals', 'touch', 'mischief', 'habit'],
    wording: { sleep: 'Where @ made a bed', touch: 'What @ felt like in my hands' },
  },
  bird: {
    asks: ['sound', 'greeting', 'sleep', 'looks', 'mischief', 'joy'],
    wording: { sound: 'What @ sang or said', sleep: 'Where @ perched for the night' },
  },
  fish: {
    asks: ['name', 'looks', 'greeting', 'sleep', 'meals', 'habit'],
    wording: {
      looks: 'The colors @ wore',
      greeting: 'What @ did when I came near',
      sleep: 'Where @ hid away to rest',
    },
  },
  reptile: {
    asks: ['name', 'sleep', 'looks', 'meals', 'touch', 'habit'],
    wording: { sleep: 'Where @ basked and dozed', looks: 'The markings I would know @ by' },
  },
  horse: {
    asks: ['greeting', 'sound', 'outings', 'touch', 'mischief', 'looks'],
    wording: { greeting: 'How @ met me at the gate', outings: 'The way @ always wanted to go' },
  },
  other: { asks: ['name', 'sound', 'sleep', 'greeting', 'joy', 'habit'] },
};

/** The same words for every pet. */
export function genericPrompt(topic: Topic): string {
  return defaultWording[topic].replace('@', unnamedPet);
}

export interface Prompt {
  topic: Topic;
  words: string;
}

/** The prompts for this animal, and any others that were answered while it had another type. */
export function promptsFor(pet: { name: string; species: string }, answered: Topic[]): Prompt[] {
  const { asks, wording } = promptsByKind[animalKindOf(pet.species)];
  const others = topics.filter((topic) => topic !== 'miss' && answered.includes(topic));
  return [...new Set<Topic>(['nicknames', ...asks, ...others, 'miss'])].map((topic) => ({
    topic,
    words: (wording?.[topic] ?? defaultWording[topic]).replace('@', () => pet.name || unnamedPet),
  }));
}
