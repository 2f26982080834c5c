import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Memory } from './memory';

type RemovalWords = Record<'ask' | 'confirm' | 'askWriter' | 'withdraw' | 'detail' | 'done', string>;

function onWall(phase: Phase): RemovalWords {
  return {
    living: {
      ask: t`Delete this story?`,
      confirm: t`Delete story`,
      askWriter: t`Remove your story?`,
      withdraw: t`Remove my story`,
      detail: t`It will be gone for good.`,
      done: t`Story deleted`,
    },
    memorial: {
      ask: t`Delete this memory?`,
      confirm: t`Delete memory`,
      askWriter: t`Remove your memory?`,
      withdraw: t`Remove my memory`,
      detail: t`It will be gone for good.`,
      done: t`Memory deleted`,
    },
  }[phase];
}

function reply(): RemovalWords {
  return {
    ask: t`Delete this reply?`,
    confirm: t`Delete reply`,
    askWriter: t`Remove your reply?`,
    withdraw: t`Remove my reply`,
    detail: t`It will be gone for good.`,
    done: t`Reply deleted`,
  };
}

function onLight(): RemovalWords {
  return {
    ask: t`Delete this name?`,
    confirm: t`Delete name`,
    askWriter: t`Remove your name?`,
    withdraw: t`Remove my name`,
    detail: t`The name and its line will be gone for good. The candle or flower stays.`,
    done: t`Name removed`,
  };
}

function onHeart(): RemovalWords {
  return {
    ...onLight(),
    detail: t`The name and its line will be gone for good. The heart stays.`,
  };
}

export function removalWordsFor({ offering, replyTo }: Memory, phase: Phase): RemovalWords {
  if (offering) return offering === 'love' ? onHeart() : onLight();
  return replyTo ? reply() : onWall(phase);
}
