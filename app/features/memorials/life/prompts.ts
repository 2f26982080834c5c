import type { Pet, Phase } from '../memorial';
import type { AnimalKind } from '../pets/animal-kinds';
import { animalKindOf } from '../pets/pet-types';
import { genericPrompt } from './generic-prompt';
import { topics, type Topic } from './life';
import { defaultWording } from './prompt-wording';
import { wordingByKind } from './prompt-wording-by-kind';

/** The topics asked for each kind of animal, in order. */
const topicsByKind: Record<AnimalKind, Topic[]> = {
  dog: ['greeting', 'sound', 'sleep', 'outings', 'mischief', 'touch'],
  cat: ['sound', 'sleep', 'watching', 'meals', 'mischief', 'touch'],
  rabbit: ['joy', 'sleep', 'mischief', 'greeting', 'touch', 'habit'],
  'small-mammal': ['sound', 'sleep', 'meals', 'touch', 'mischief', 'habit'],
  bird: ['sound', 'greeting', 'sleep', 'looks', 'mischief', 'joy'],
  fish: ['name', 'looks', 'greeting', 'sleep', 'meals', 'habit'],
  reptile: ['name', 'sleep', 'looks', 'meals', 'touch', 'habit'],
  horse: ['greeting', 'sound', 'outings', 'touch', 'mischief', 'looks'],
  other: ['name', 'sound', 'sleep', 'greeting', 'joy', 'habit'],
};

/** What is missed is neither asked nor shown while the pet is living. An answer to it stays stored. */
const closingTopics: Record<Phase, Topic[]> = { living: [], memorial: ['miss'] };

export interface Prompt {
  topic: Topic;
  words: string;
}

/** The prompts for this animal, and any others that were answered while it had another type. */
export function promptsFor(
  { name, species, gender, phase }: Pick<Pet, 'name' | 'species' | 'gender' | 'phase'>,
  answered: Topic[],
): Prompt[] {
  const kind = animalKindOf(species);
  const others = topics.filter((topic) => topic !== 'miss' && answered.includes(topic));
  const asked = new Set<Topic>(['nicknames', ...topicsByKind[kind], ...others, ...closingTopics[phase]]);
  const wording = { ...defaultWording(name, gender), ...wordingByKind(name, gender)[kind] };
  return [...asked].map((topic) => ({
    topic,
    words: name ? wording[topic][phase] : genericPrompt(topic, phase),
  }));
}
