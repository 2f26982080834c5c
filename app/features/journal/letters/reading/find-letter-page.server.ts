import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import type { LetterRow } from '../own-letters.server';

/** The grant for the page that a letter was written on, for as long as its writer can manage it. */
export async function findLetterPage(
  ctx: RequestContext,
  letter: LetterRow,
): Promise<Grant<'writeLetters'> | undefined> {
  return letter.memorial_id ? (await authorize(ctx, letter.memorial_id, 'writeLetters')).grant : undefined;
}
