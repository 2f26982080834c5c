import type { Phase } from '~/features/memorials/memorial';
import type { OfferingCounts, OfferingKind } from './offering';

export function countsFromRow({
  candles = 0,
  flowers = 0,
  love,
}: Partial<OfferingCounts> = {}): OfferingCounts {
  return love ? { candles, flowers, love } : { candles, flowers };
}

/** Candles and flowers from before a goodbye was undone are kept, and not shown. */
export function shownCounts(row: Partial<OfferingCounts> | undefined, phase: Phase): OfferingCounts {
  return countsFromRow(phase === 'living' ? { love: row?.love } : row);
}

/** The same rule for a row of `memories`, where it is not read through `visibleMemories`. */
export function isShownIn(phase: Phase, offering: OfferingKind | null): boolean {
  return phase === 'memorial' || offering === null || offering === 'love';
}

export function countOfferings({ candles, flowers, love = 0 }: OfferingCounts): number {
  return candles + flowers + love;
}
