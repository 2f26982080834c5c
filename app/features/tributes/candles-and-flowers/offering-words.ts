import type { Phase } from '~/features/memorials/memorial';
import type { OfferingKind } from './offering';

/** The island is given these as a prop, so that its script holds neither phase's sentences. */
export interface OfferingWords {
  kind: OfferingKind;
  intent: string;
  label: string;
  counted: [one: string, many: string];
  thanks: string;
  failure: string;
  /** For the form that then asks for a name. */
  naming: Record<'title' | 'label' | 'done' | 'see', string>;
}

/** What each phase offers, in the order of its buttons. */
export const offeringWords: Record<Phase, OfferingWords[]> = {
  living: [
    {
      kind: 'love',
      // The intent `love` is an owner's heart on a memory.
      intent: 'send-love',
      label: 'Send love',
      counted: ['heart', 'hearts'],
      thanks: 'You sent love.',
      failure: 'Could not send your love. Please try again.',
      naming: {
        title: 'Your love is sent',
        label: 'Name on your heart',
        done: 'Your name is on your heart.',
        see: 'See the hearts',
      },
    },
  ],
  memorial: [
    {
      kind: 'candle',
      intent: 'candle',
      label: 'Light a candle',
      counted: ['candle', 'candles'],
      thanks: 'You lit a candle.',
      failure: 'Could not add candle. Please try again.',
      naming: {
        title: 'Your candle is lit',
        label: 'Name on your candle',
        done: 'Your name is on your candle.',
        see: 'See the lights',
      },
    },
    {
      kind: 'flower',
      intent: 'flower',
      label: 'Leave a flower',
      counted: ['flower', 'flowers'],
      thanks: 'You left a flower.',
      failure: 'Could not add flower. Please try again.',
      naming: {
        title: 'Your flower is here',
        label: 'Name on your flower',
        done: 'Your name is on your flower.',
        see: 'See the lights',
      },
    },
  ],
};
