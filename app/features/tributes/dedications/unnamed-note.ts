import { plural, t } from '@lingui/core/macro';
import type { OfferingCounts } from '../candles-and-flowers/offering';
import { countOfferings } from '../candles-and-flowers/offering-counts';

export function unnamedNote(counts: OfferingCounts, named: number): string {
  const unnamed = countOfferings(counts) - named;
  if (unnamed <= 0) return '';
  return named > 0 ? plural(unnamed, { other: 'And # more, left quietly.' }) : t`No names are shown yet.`;
}
