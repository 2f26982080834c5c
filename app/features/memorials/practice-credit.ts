/** "Prepared with care by …", as a page shows it. */
export interface PracticeCredit {
  name: string;
  isVerified: boolean;
}

/**
 * A practice can take any name, so a new one reaches a family's page only once they have agreed to it or an operator
 * has approved it.
 */
export function creditFor(practice: PracticeCredit, agreedName: string): PracticeCredit {
  const { name, isVerified } = practice;
  return { name: isVerified ? name : agreedName, isVerified };
}
