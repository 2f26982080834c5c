import { t } from '@lingui/core/macro';
import type { Phase } from '../memorial';
import type { Topic } from './life';

/** The same words for every pet. They are sentences of their own, since "my pet" declines where a name does not. */
export function genericPrompt(topic: Topic, phase: Phase = 'memorial'): string {
  return {
    nicknames: {
      living: t({
        message: 'What we really call my pet',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'What we really called my pet',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    name: {
      living: t({
        message: 'How my pet came by that name',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'How my pet came by that name',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    sound: {
      living: t({ message: 'The sound my pet makes', comment: 'Word it like the prompt that has the name.' }),
      memorial: t({
        message: 'The sound my pet made',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    sleep: {
      living: t({ message: 'Where my pet sleeps', comment: 'Word it like the prompt that has the name.' }),
      memorial: t({ message: 'Where my pet slept', comment: 'Word it like the prompt that has the name.' }),
    },
    greeting: {
      living: t({ message: 'How my pet says hello', comment: 'Word it like the prompt that has the name.' }),
      memorial: t({
        message: 'How my pet said hello',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    looks: {
      living: t({
        message: 'How I would know my pet anywhere',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'How I would know my pet anywhere',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    touch: {
      living: t({ message: 'What my pet feels like', comment: 'Word it like the prompt that has the name.' }),
      memorial: t({
        message: 'What my pet felt like',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    joy: {
      living: t({
        message: 'How we know my pet is happy',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'How we knew my pet was happy',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    meals: {
      living: t({
        message: 'What my pet does at mealtimes',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'What my pet did at mealtimes',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    outings: {
      living: t({
        message: 'Where my pet always wants to go',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'Where my pet always wanted to go',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    watching: {
      living: t({
        message: 'What my pet can watch for hours',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'What my pet could watch for hours',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    mischief: {
      living: t({
        message: 'What my pet gets away with',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'What my pet got away with',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    habit: {
      living: t({
        message: 'Something only my pet does',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'Something only my pet did',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
    miss: {
      living: t({
        message: 'What I love most about my pet',
        comment: 'Word it like the prompt that has the name.',
      }),
      memorial: t({
        message: 'What I miss most about my pet',
        comment: 'Word it like the prompt that has the name.',
      }),
    },
  }[topic][phase];
}
