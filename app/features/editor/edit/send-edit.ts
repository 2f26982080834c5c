import { phaseOf } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { textOf } from '~/lib/form';
import { submitSafely } from '~/ui/submit-safely';
import type { EditAnswer, EditReply } from './edit-reply';
import type { EditScope } from './edit-scope';
import { unsavedEditStorage } from './kept-edit';

const failures: Record<Phase, string> = {
  living: 'Failed to update the page',
  memorial: 'Failed to update memorial',
};

/** For a route's `clientAction`. Once the edit is saved, this form's changes are no longer kept on the device. */
export async function sendEdit(
  request: Request,
  scope: EditScope,
  serverAction: () => Promise<EditReply>,
): Promise<EditReply | EditAnswer> {
  const form = await request.clone().formData();
  const memorialId = textOf(form, 'memorial');
  const phase = phaseOf({ stillWithUs: textOf(form, 'stillWithUs') });
  return submitSafely<EditReply, EditReply>(
    serverAction,
    (message) => ({ problem: 'failed', message: message || failures[phase] }),
    () => {
      unsavedEditStorage(memorialId, scope).clear();
    },
  );
}
