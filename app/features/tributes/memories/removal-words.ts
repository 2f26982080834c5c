import type { Phase } from '~/features/memorials/memorial';
import type { Memory } from './memory';

type RemovalWords = Record<'ask' | 'confirm' | 'askWriter' | 'withdraw' | 'detail' | 'done', string>;

const onWall: Record<Phase, RemovalWords> = {
  living: {
    ask: 'Delete this story?',
    confirm: 'Delete story',
    askWriter: 'Remove your story?',
    withdraw: 'Remove my story',
    detail: 'It will be gone for good.',
    done: 'Story deleted',
  },
  memorial: {
    ask: 'Delete this memory?',
    confirm: 'Delete memory',
    askWriter: 'Remove your memory?',
    withdraw: 'Remove my memory',
    detail: 'It will be gone for good.',
    done: 'Memory deleted',
  },
};

const reply: RemovalWords = {
  ask: 'Delete this reply?',
  confirm: 'Delete reply',
  askWriter: 'Remove your reply?',
  withdraw: 'Remove my reply',
  detail: 'It will be gone for good.',
  done: 'Reply deleted',
};

const onLight: RemovalWords = {
  ask: 'Delete this name?',
  confirm: 'Delete name',
  askWriter: 'Remove your name?',
  withdraw: 'Remove my name',
  detail: 'The name and its line will be gone for good. The candle or flower stays.',
  done: 'Name removed',
};

const onHeart: RemovalWords = {
  ...onLight,
  detail: 'The name and its line will be gone for good. The heart stays.',
};

export function removalWordsFor({ offering, replyTo }: Memory, phase: Phase): RemovalWords {
  if (offering) return offering === 'love' ? onHeart : onLight;
  return replyTo ? reply : onWall[phase];
}
