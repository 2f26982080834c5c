import { select, t } from '@lingui/core/macro';
import type { Phase } from '../memorial';
import type { Gender } from '../pets/gender';
import type { Topic } from './life';

/** The name of the section that shows the answers. */
export function answersTitle(phase: Phase): string {
  return phase === 'living'
    ? t({ message: 'The Little Things', comment: 'Heading over small details of a living pet' })
    : t({ message: 'Before I Forget', comment: 'Heading over small details of a pet who has died' });
}

export type PromptWording = Record<Phase, string>;

/** Suits any animal. */
export function defaultWording(petName: string, gender: Gender): Record<Topic, PromptWording> {
  return {
    nicknames: {
      living: t({
        message: select(gender, { other: `What we really call ${petName}` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What we really called ${petName}` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    name: {
      living: t({
        message: select(gender, { other: `How ${petName} came by that name` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `How ${petName} came by that name` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    sound: {
      living: t({
        message: select(gender, { other: `The sound ${petName} makes` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `The sound ${petName} made` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    sleep: {
      living: t({
        message: select(gender, { other: `Where ${petName} sleeps` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `Where ${petName} slept` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    greeting: {
      living: t({
        message: select(gender, { other: `How ${petName} says hello` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `How ${petName} said hello` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    looks: {
      living: t({
        message: select(gender, { other: `How I would know ${petName} anywhere` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `How I would know ${petName} anywhere` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    touch: {
      living: t({
        message: select(gender, { other: `What ${petName} feels like` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What ${petName} felt like` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    joy: {
      living: t({
        message: select(gender, { other: `How we know ${petName} is happy` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `How we knew ${petName} was happy` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    meals: {
      living: t({
        message: select(gender, { other: `What ${petName} does at mealtimes` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What ${petName} did at mealtimes` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    outings: {
      living: t({
        message: select(gender, { other: `Where ${petName} always wants to go` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `Where ${petName} always wanted to go` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    watching: {
      living: t({
        message: select(gender, { other: `What ${petName} can watch for hours` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What ${petName} could watch for hours` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    mischief: {
      living: t({
        message: select(gender, { other: `What ${petName} gets away with` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What ${petName} got away with` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    habit: {
      living: t({
        message: select(gender, { other: `Something only ${petName} does` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `Something only ${petName} did` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
    // Never asked about a living pet. A form's list of changes may still have to name it.
    miss: {
      living: t({
        message: select(gender, { other: `What I love most about ${petName}` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
      memorial: t({
        message: select(gender, { other: `What I miss most about ${petName}` }),
        comment: 'A writing prompt. Write your own on this theme, not word for word.',
      }),
    },
  };
}
