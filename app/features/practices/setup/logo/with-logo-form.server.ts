import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { withPhotoForm, type PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { hour } from '~/lib/dates/time';
import type { RateLimit } from '~/platform/rate-limit.server';

const logoLimit: RateLimit = { name: 'practice-logos', allowed: 20, within: hour };

export function withLogoForm<T>(
  ctx: RequestContext,
  request: Request,
  work: (sent: PhotoForm) => Promise<T>,
): Promise<T> {
  return withPhotoForm(ctx, logoLimit, ctx.account?.id, request, work);
}
