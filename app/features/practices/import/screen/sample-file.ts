import { t } from '@lingui/core/macro';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';

/** The file that staff are shown as an example. A test reads it in each language. */
export function sampleFile(): { headers: string[]; rows: string[][] } {
  return {
    headers: [
      t({ message: 'Pet name', context: 'header in local-headers.ts' }),
      t({ message: 'Species', context: 'header in local-headers.ts' }),
      t({ message: 'Date of passing', context: 'header in local-headers.ts' }),
    ],
    /* eslint-disable lingui/no-unlocalized-strings -- A pet keeps its name. */
    rows: [
      ['Bella', petTypeLabel('dog'), '2026-12-21'],
      ['Max', petTypeLabel('cat'), ''],
      ['Clover', petTypeLabel('rabbit'), '2026-12-18'],
    ],
    /* eslint-enable lingui/no-unlocalized-strings */
  };
}
