import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { LetterForm } from '../photo/with-letter-form.server';
import { changePhoto } from './change-photo.server';
import { fingerprintOf } from './fingerprint';
import { readLetterSave, type RefusedLetter, type SavedReply } from './letter-save';
import { finishLetter } from './save-letter.server';

/** Save letter, from a form without scripts. The words are saved first, whatever becomes of the photo. */
export async function submitLetter(
  ctx: RequestContext,
  idOrSlug: string,
  sent: LetterForm,
): Promise<SavedReply | RefusedLetter> {
  const letter = readLetterSave(sent.form);
  const reply = await finishLetter(ctx, idOrSlug, letter);
  if (reply.outcome !== 'saved') {
    const hadPhoto = sent.photo ?? sent.photoProblem;
    return { letter, problem: reply.outcome, photoProblem: hadPhoto && t`Please choose your photo again.` };
  }
  const photoProblem = ctx.account && (await changePhoto(ctx, ctx.account.id, reply.id, sent));
  if (!photoProblem) return reply;
  const saved = { id: reply.id, isDraft: false, wasStored: true, seen: [fingerprintOf(letter.text)] };
  return { letter: { ...letter, ...saved }, problem: 'photo', photoProblem };
}
