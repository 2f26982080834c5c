export const offeringKinds = ['candle', 'flower', 'love'] as const;
export type OfferingKind = (typeof offeringKinds)[number];

/** What stands among a memorial's lights. Love is sent to a living pet. */
export type LightKind = Exclude<OfferingKind, 'love'>;

/** One candle, flower or sending of love. Only the browser that left it knows its key. */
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
