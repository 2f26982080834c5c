import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { eraseLetters } from './erase-letters.server';
import type { LetterRow } from './own-letters.server';

export async function deleteLetter({ db }: RequestContext, letter: LetterRow): Promise<void> {
  await db.transaction().execute((trx) => eraseLetters(trx, { user_id: letter.user_id, id: letter.id }));
}
