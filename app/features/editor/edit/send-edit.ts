import { textOf } from '~/lib/form';
import { submitSafely } from '~/ui/submit-safely';
import type { EditAnswer, EditReply } from './edit-reply';
import type { EditScope } from './edit-scope';
import { unsavedEditStorage } from './kept-edit';

/** For a route's `clientAction`. Once the edit is saved, this form's changes are no longer kept on the device. */
export async function sendEdit(
  request: Request,
  scope: EditScope,
  serverAction: () => Promise<EditReply>,
): Promise<EditReply | EditAnswer> {
  const memorialId = textOf(await request.clone().formData(), 'memorial');
  return submitSafely<EditReply, EditReply>(
    serverAction,
    (message) => ({ problem: 'failed', message }),
    () => {
      unsavedEditStorage(memorialId, scope).clear();
    },
  );
}
