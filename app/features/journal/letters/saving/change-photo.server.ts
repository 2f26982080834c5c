import type { Platform } from '~/platform/platform.server';
import { removeLetterPhoto, setLetterPhoto } from '../photo/change-letter-photo.server';
import type { LetterForm } from '../photo/with-letter-form.server';

/** Does what a form asks with its letter's photo, if anything. Returns null, or a sentence that says why not. */
export async function changePhoto(
  platform: Platform,
  writerId: string,
  letterId: string,
  { form, photo, photoProblem }: LetterForm,
): Promise<string | null> {
  if (photoProblem) return photoProblem;
  if (photo) return setLetterPhoto(platform, writerId, letterId, photo);
  if (form.has('removePhoto')) await removeLetterPhoto(platform, writerId, letterId);
  return null;
}
