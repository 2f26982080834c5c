import type { Phase } from '../memorial';
import type { AnimalKind } from '../pets/animal-kinds';
import type { Topic } from './life';

/** The name of the section that shows the answers. */
export const answersTitles: Record<Phase, string> = {
  living: 'The Little Things',
  memorial: 'Before I Forget',
};

/** `@` stands for the pet's name. */
export type PromptWording = Record<Phase, string>;

/** Suits any animal. */
export const defaultWording: Record<Topic, PromptWording> = {
  nicknames: { living: 'What we really call @', memorial: 'What we really called @' },
  name: { living: 'How @ came by that name', memorial: 'How @ came by that name' },
  sound: { living: 'The sound @ makes', memorial: 'The sound @ made' },
  sleep: { living: 'Where @ sleeps', memorial: 'Where @ slept' },
  greeting: { living: 'How @ says hello', memorial: 'How @ said hello' },
  looks: { living: 'How I would know @ anywhere', memorial: 'How I would know @ anywhere' },
  touch: { living: 'What @ feels like', memorial: 'What @ felt like' },
  joy: { living: 'How we know @ is happy', memorial: 'How we knew @ was happy' },
  meals: { living: 'What @ does at mealtimes', memorial: 'What @ did at mealtimes' },
  outings: { living: 'Where @ always wants to go', memorial: 'Where @ always wanted to go' },
  watching: { living: 'What @ can watch for hours', memorial: 'What @ could watch for hours' },
  mischief: { living: 'What @ gets away with', memorial: 'What @ got away with' },
  habit: { living: 'Something only @ does', memorial: 'Something only @ did' },
  // Never asked about a living pet. A form's list of changes may still have to name it.
  miss: { living: 'What I love most about @', memorial: 'What I miss most about @' },
};

/** A kind's own wording keeps the topic's meaning, so an answer still fits if the pet's type is changed. */
export const wordingByKind: Partial<Record<AnimalKind, Partial<Record<Topic, PromptWording>>>> = {
  dog: {
    greeting: { living: 'How @ meets us at the door', memorial: 'How @ met us at the door' },
    outings: { living: 'The walk @ always chooses', memorial: 'The walk @ always chose' },
  },
  cat: {
    watching: { living: 'What @ watches from the window', memorial: 'What @ watched from the window' },
    meals: { living: 'How @ asks for breakfast', memorial: 'How @ asked for breakfast' },
  },
  rabbit: {
    sleep: { living: 'Where @ flops down to sleep', memorial: 'Where @ flopped down to sleep' },
    mischief: {
      living: 'What @ chews, digs up or gets away with',
      memorial: 'What @ chewed, dug up or got away with',
    },
  },
  'small-mammal': {
    sleep: { living: 'Where @ makes a bed', memorial: 'Where @ made a bed' },
    touch: { living: 'What @ feels like in my hands', memorial: 'What @ felt like in my hands' },
  },
  bird: {
    sound: { living: 'What @ sings or says', memorial: 'What @ sang or said' },
    sleep: { living: 'Where @ perches for the night', memorial: 'Where @ perched for the night' },
  },
  fish: {
    looks: { living: 'The colors @ wears', memorial: 'The colors @ wore' },
    greeting: { living: 'What @ does when I come near', memorial: 'What @ did when I came near' },
    sleep: { living: 'Where @ hides away to rest', memorial: 'Where @ hid away to rest' },
  },
  reptile: {
    sleep: { living: 'Where @ basks and dozes', memorial: 'Where @ basked and dozed' },
    looks: { living: 'The markings I would know @ by', memorial: 'The markings I would know @ by' },
  },
  horse: {
    greeting: { living: 'How @ meets me at the gate', memorial: 'How @ met me at the gate' },
    outings: { living: 'The way @ always wants to go', memorial: 'The way @ always wanted to go' },
  },
};
