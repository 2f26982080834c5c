/** Where a card that has not been accepted has got to. */
export interface CardProgress {
  printedAt: string | null;
  /** Its words or photo were changed after it was last printed. */
  isOutOfDate: boolean;
  givenAt: string | null;
  declinedAt: string | null;
}

export function progressOf(
  row: Record<'printed_at' | 'changed_at' | 'given_at' | 'declined_at', string | null>,
): CardProgress {
  return {
    printedAt: row.printed_at,
    isOutOfDate: row.printed_at !== null && row.changed_at !== null,
    givenAt: row.given_at,
    declinedAt: row.declined_at,
  };
}

export function statusOf({ declinedAt, givenAt }: CardProgress): 'declined' | 'given' | 'prepared' {
  return declinedAt ? 'declined' : givenAt ? 'given' : 'prepared';
}
