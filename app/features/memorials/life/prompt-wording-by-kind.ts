import { select, t } from '@lingui/core/macro';
import type { AnimalKind } from '../pets/animal-kinds';
import type { Gender } from '../pets/gender';
import type { Topic } from './life';
import type { PromptWording } from './prompt-wording';

/** A kind's own wording keeps the topic's meaning, so an answer still fits if the pet's type is changed. */
export function wordingByKind(
  petName: string,
  gender: Gender,
): Partial<Record<AnimalKind, Partial<Record<Topic, PromptWording>>>> {
  return {
    dog: {
      greeting: {
        living: t({
          message: select(gender, { other: `How ${petName} meets us at the door` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `How ${petName} met us at the door` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      outings: {
        living: t({
          message: select(gender, { other: `The walk ${petName} always chooses` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `The walk ${petName} always chose` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    cat: {
      watching: {
        living: t({
          message: select(gender, { other: `What ${petName} watches from the window` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `What ${petName} watched from the window` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      meals: {
        living: t({
          message: select(gender, { other: `How ${petName} asks for breakfast` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `How ${petName} asked for breakfast` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    rabbit: {
      sleep: {
        living: t({
          message: select(gender, { other: `Where ${petName} flops down to sleep` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `Where ${petName} flopped down to sleep` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      mischief: {
        living: t({
          message: select(gender, { other: `What ${petName} chews, digs up or gets away with` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `What ${petName} chewed, dug up or got away with` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    'small-mammal': {
      sleep: {
        living: t({
          message: select(gender, { other: `Where ${petName} makes a bed` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `Where ${petName} made a bed` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      touch: {
        living: t({
          message: select(gender, { other: `What ${petName} feels like in my hands` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `What ${petName} felt like in my hands` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    bird: {
      sound: {
        living: t({
          message: select(gender, { other: `What ${petName} sings or says` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `What ${petName} sang or said` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      sleep: {
        living: t({
          message: select(gender, { other: `Where ${petName} perches for the night` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `Where ${petName} perched for the night` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    fish: {
      looks: {
        living: t({
          message: select(gender, { other: `The colors ${petName} wears` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `The colors ${petName} wore` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      greeting: {
        living: t({
          message: select(gender, { other: `What ${petName} does when I come near` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `What ${petName} did when I came near` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      sleep: {
        living: t({
          message: select(gender, { other: `Where ${petName} hides away to rest` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `Where ${petName} hid away to rest` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    reptile: {
      sleep: {
        living: t({
          message: select(gender, { other: `Where ${petName} basks and dozes` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `Where ${petName} basked and dozed` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      looks: {
        living: t({
          message: select(gender, { other: `The markings I would know ${petName} by` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `The markings I would know ${petName} by` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
    horse: {
      greeting: {
        living: t({
          message: select(gender, { other: `How ${petName} meets me at the gate` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `How ${petName} met me at the gate` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
      outings: {
        living: t({
          message: select(gender, { other: `The way ${petName} always wants to go` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
        memorial: t({
          message: select(gender, { other: `The way ${petName} always wanted to go` }),
          comment: 'A writing prompt. Write your own on this theme, not word for word.',
        }),
      },
    },
  };
}
