import type { data } from 'react-router';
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
  return submitSafely(serverAction, (message) => ({
    intent: textOf(form, 'intent'),
    subject: textOf(form, 'subject'),
    reason: textOf(form, 'reason'),
    message: message || unexpectedError,
  }));
}
