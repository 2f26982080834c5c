import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { sendStoredFile } from '~/features/media/serving/send-stored-file.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { letterPhotosOf } from './letter-photo-rows.server';

/** Anyone but its writer gets the same answer as for a letter that does not exist. */
export async function serveLetterPhoto(
  ctx: RequestContext,
  letterId: string,
  request: Request,
): Promise<Response> {
  const headers = new Headers({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
  const file =
    ctx.account &&
    isUuid(letterId) &&
    (await letterPhotosOf(ctx.db, ctx.account.id)
      .select(['key', 'bytes'])
      .where('letter_id', '=', letterId)
      .executeTakeFirst());
  if (!file) return new Response(t`Not found`, { status: 404, headers });
  headers.set('ETag', `"${file.key}"`);
  headers.set('Content-Type', 'image/webp');
  return sendStoredFile(ctx, file, request, headers);
}
