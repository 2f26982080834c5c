import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { OfferingKind } from './offering';

/** The island is given these as a prop, so that its script holds neither phase's sentences. */
export interface OfferingWords {
  kind: OfferingKind;
  intent: string;
  label: string;
  thanks: string;
  failure: string;
  /** For the form that then asks for a name. */
  naming: Record<'title' | 'label' | 'done' | 'see', string>;
}

/** What each phase offers, in the order of its buttons. */
export function offeringWords(phase: Phase): OfferingWords[] {
  const byPhase: Record<Phase, OfferingWords[]> = {
    living: [
      {
        kind: 'love',
        // The intent `love` is an owner's heart on a memory.
        intent: 'send-love',
        label: t({ message: 'Send love', comment: 'On a button, which sends a heart to a living pet' }),
        thanks: t`You sent love.`,
        failure: t`Could not send your love. Please try again.`,
        naming: {
          title: t`Your love is sent`,
          label: t`Name on your heart`,
          done: t`Your name is on your heart.`,
          see: t`See the hearts`,
        },
      },
    ],
    memorial: [
      {
        kind: 'candle',
        intent: 'candle',
        label: t`Light a candle`,
        thanks: t`You lit a candle.`,
        failure: t`Could not add candle. Please try again.`,
        naming: {
          title: t`Your candle is lit`,
          label: t`Name on your candle`,
          done: t`Your name is on your candle.`,
          see: t`See the lights`,
        },
      },
      {
        kind: 'flower',
        intent: 'flower',
        label: t`Leave a flower`,
        thanks: t`You left a flower.`,
        failure: t`Could not add flower. Please try again.`,
        naming: {
          title: t`Your flower is here`,
          label: t`Name on your flower`,
          done: t`Your name is on your flower.`,
          see: t`See the lights`,
        },
      },
    ],
  };
  return byPhase[phase];
}
