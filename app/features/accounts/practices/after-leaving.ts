import { t } from '@lingui/core/macro';

/** What becomes of a practice when someone leaves these colleagues behind. */
export function afterLeaving(colleagues: { isManager: boolean }[]): string {
  if (colleagues.length === 0)
    return t`No one else works at your practice, and no one will be able to open its desk again. Its cards go on working until their pages are accepted or erased, and then it closes.`;
  return colleagues.some(({ isManager }) => isManager)
    ? t`Your practice carries on, with the pages that you prepared and the lines that you signed.`
    : t`Your practice carries on, with the pages that you prepared and the lines that you signed. Your longest-serving colleague becomes its manager.`;
}
