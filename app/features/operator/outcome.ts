import { cleanLine, isBlank } from '~/lib/text';
import { tooLong } from '~/lib/too-long';

/** The result of a console action: the text of a success notice, or why nothing was changed. */
export type Outcome = { done: string } | { refused: string };

export interface ConsoleProblem {
  /** `intent` and `subject` identify the form that the error belongs to. */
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
