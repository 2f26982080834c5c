import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { letterHeaders } from '~/features/journal/letters/letter-headers';
import { findOwnLetter } from '~/features/journal/letters/own-letters.server';
import { readLetterPhotos } from '~/features/journal/letters/photo/letter-photo-rows.server';
import { withLetterForm } from '~/features/journal/letters/photo/with-letter-form.server';
import { changePhoto } from '~/features/journal/letters/saving/change-photo.server';
import { textOf } from '~/lib/form';
import type { Route } from './+types/change-photo';

export function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const answer = (body: object, status: number): Response =>
    Response.json(body, { status, headers: letterHeaders() });

  return withLetterForm(ctx, ctx.account?.id, request, async (sent) => {
    const letter = await findOwnLetter(ctx, textOf(sent.form, 'letter'));
    if (!letter)
      return answer(
        { message: t`The photo was not changed. You may have been signed out, or the letter deleted.` },
        404,
      );
    const message = await changePhoto(ctx, letter.user_id, letter.id, sent);
    if (message) return answer({ message }, 422);
    return answer({ photo: (await readLetterPhotos(ctx.db, letter.user_id)).get(letter.id) ?? null }, 200);
  });
}
