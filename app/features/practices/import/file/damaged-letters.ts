import { t } from '@lingui/core/macro';

/** Its bytes were not UTF-8. */
export function isDamaged(cell: string): boolean {
  return cell.includes('\ufffd');
}

/** What to tell staff about the first damaged cell, if there is one. */
export function describeDamage(cells: string[]): string | undefined {
  const damaged = cells.find(isDamaged);
  return (
    damaged &&
    t`“${damaged}” has letters that we cannot read. Please save the file as “CSV UTF-8”, or type them again.`
  );
}
