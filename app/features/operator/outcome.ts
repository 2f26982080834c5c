import { cleanLine, isBlank } from '~/lib/text';
import { tooLong } from '~/lib/too-long';

/** What a form in the console came to: the words of a notice, or why nothing was changed. */
export type Outcome = { done: string } | { refused: string };

export interface ConsoleProblem {
  /** These two name the form that was refused. */
  intent: string;
  subject: string;
  message: string;
  reason: string;
}

export const maxReasonLength = 500;

export const alreadyDone: Outcome = { done: 'That was already done' };

export function checkReason(typed: string): { reason: string } | { refused: string } {
  const reason = cleanLine(typed);
  const refused = isBlank(reason) ? 'Please give a reason.' : tooLong('A reason', reason, maxReasonLength);
  return refused ? { refused } : { reason };
}
