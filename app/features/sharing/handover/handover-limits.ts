/** In characters, except `lines`, which is how many signed lines a card has room for. */
export const handoverLimits = { fromName: 80, note: 1000, line: 140, lineName: 80, lines: 12 } as const;
