import type { data } from 'react-router';
import { keptInput } from '~/lib/browser/kept-input';
import { textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { submitSafely } from '~/ui/submit-safely';
import type { ConsoleFormError } from './action-outcome';

/** The `clientAction` of each page of the console. */
export async function consoleClientAction({
  request,
  serverAction,
}: {
  request: Request;
  serverAction: () => Promise<ConsoleFormError>;
}): Promise<ConsoleFormError | ReturnType<typeof data<ConsoleFormError>>> {
  const form = await request.clone().formData();
  const action = { intent: textOf(form, 'intent'), subject: textOf(form, 'subject') };
  return submitSafely(
    serverAction,
    (message) => ({ ...action, reason: textOf(form, 'reason'), message: message || unexpectedError() }),
    () => {
      keptInput(keptReasonName(action)).clear();
    },
  );
}

export function keptReasonName({ intent, subject }: { intent: string; subject: string }): string {
  return `reason.${intent}.${subject}`;
}
