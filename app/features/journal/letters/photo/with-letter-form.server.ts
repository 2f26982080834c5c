import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { withPhotoForm, type PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { hour } from '~/lib/dates/time';
import type { RateLimit } from '~/platform/rate-limit.server';

const photoLimit: RateLimit = { name: 'letter-photos', allowed: 120, within: hour };

export type LetterForm = PhotoForm;

export function withLetterForm<T>(
  ctx: RequestContext,
  writerId: string | undefined,
  request: Request,
  work: (sent: LetterForm) => Promise<T>,
): Promise<T> {
  return withPhotoForm(ctx, photoLimit, writerId, request, work);
}
