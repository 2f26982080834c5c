import { generalError } from '~/features/accounts/forms/form-error';
import { answerTimeoutFor } from '~/lib/browser/answer-timeout-for';
import { keptInput } from '~/lib/browser/kept-input';
import { submitSafely } from '~/ui/submit-safely';
import type { PracticeFormError } from './practice-form-error';
import { keptSetUp } from './set-up-page';
import type { SetUpResponse } from './submit-set-up.server';

/** The `clientAction` for `intent=set-up`. */
export async function sendSetUp<Result>(
  request: Request,
  serverAction: () => Promise<Result>,
): Promise<Result | SetUpResponse> {
  return submitSafely(
    serverAction,
    (message): { setUp: PracticeFormError } => ({ setUp: generalError(message) }),
    (to) => {
      if (to === '/practice') keptInput(keptSetUp).clear();
    },
    await answerTimeoutFor(request),
  );
}
