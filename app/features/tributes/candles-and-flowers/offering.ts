export type OfferingKind = 'candle' | 'flower';

export interface OfferingCounts {
  candles: number;
  flowers: number;
}

export const offeringFailures: Record<OfferingKind, string> = {
  candle: 'Could not add candle. Please try again.',
  flower: 'Could not add flower. Please try again.',
};
