/** "Prepared with care by …", as a page shows it. */
export interface PracticeCredit {
  name: string;
}

/**
 * A practice can take any name, so a new one reaches a family's page only once they have agreed to it or an operator
 * has approved it.
 */
export function creditFor(
  practice: { name: string; isVerified: boolean },
  agreedName: string,
): PracticeCredit {
  return { name: practice.isVerified ? practice.name : agreedName };
}
