export type OfferingKind = 'candle' | 'flower';

/** One candle or flower. Only the browser that left it knows its key. */
export interface Offering {
  kind: OfferingKind;
  key: string;
}

export interface OfferingCounts {
  candles: number;
  flowers: number;
  /** Absent while there is none, so a page that was always a memorial has only the two counts. */
  love?: number;
}

export const offeringFailures: Record<OfferingKind, string> = {
  candle: 'Could not add candle. Please try again.',
  flower: 'Could not add flower. Please try again.',
};
