import type { PracticeIdentity } from '~/features/accounts/practices/practice';
import { sha256 } from '~/lib/token.server';

/** Stands for the name and logo that an operator is shown, so that only those can be approved. */
export function approvalMark({ name, logo }: PracticeIdentity): string {
  return sha256(JSON.stringify([name, logo?.url]));
}
