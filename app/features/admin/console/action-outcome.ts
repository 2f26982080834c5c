import { formatNumber } from '~/lib/language/current-language';
import { cleanLine, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';

/** The result of a console action: the text of a success notice, or why nothing was changed. */
export type ActionOutcome = { done: string } | { refused: string };

export interface ConsoleFormError {
  /** `intent` and `subject` identify the form that the error belongs to. */
  intent: string;
  subject: string;
  message: string;
  reason: string;
}

export const maxReasonLength = 500;

export const alreadyDone: ActionOutcome = { done: 'That was already done' };

export function checkReason(typed: string): { reason: string } | { refused: string } {
  const reason = cleanLine(typed);
  const refused = isBlank(reason)
    ? 'Please give a reason.'
    : lengthError(
        reason,
        maxReasonLength,
        (count) => `A reason can be up to ${formatNumber(count)} characters.`,
      );
  return refused ? { refused } : { reason };
}
