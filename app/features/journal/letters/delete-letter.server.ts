import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { LetterRow } from './own-letters.server';

export async function deleteLetter({ db }: RequestContext, letter: LetterRow): Promise<void> {
  await db.deleteFrom('letters').where('id', '=', letter.id).execute();
}
