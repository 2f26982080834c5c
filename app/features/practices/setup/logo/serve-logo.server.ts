import { t } from '@lingui/core/macro';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { isOperator } from '~/features/accounts/require-operator.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { sendStoredFile } from '~/features/media/serving/send-stored-file.server';
import { isUuid } from '~/features/memorials/urls/custom-url';

/** Anyone may have it, but while its practice is suspended only the staff and operators. */
export async function serveLogo(
  ctx: RequestContext,
  practiceId: string,
  request: Request,
): Promise<Response> {
  const headers = new Headers({ 'X-Robots-Tag': 'noindex' });
  const logo =
    isUuid(practiceId) &&
    (await ctx.db
      .selectFrom('practice_logos')
      .innerJoin('practices', 'practices.id', 'practice_id')
      .select(['key', 'bytes', 'sha256', 'suspended_at'])
      .where('practice_id', '=', practiceId)
      .executeTakeFirst());
  if (!logo || (logo.suspended_at && !(await seesSuspended(ctx, practiceId))))
    return new Response(t`Not found`, { status: 404, headers });

  const etag = `"${logo.sha256}"`;
  headers.set('ETag', etag);
  if (request.headers.get('if-none-match') === etag) return new Response(null, { status: 304, headers });
  headers.set('Content-Type', 'image/png');
  return sendStoredFile(ctx, logo, request, headers);
}

async function seesSuspended(ctx: RequestContext, practiceId: string): Promise<boolean> {
  if (!ctx.account) return false;
  return (await findStaff(ctx))?.practice.id === practiceId || isOperator(ctx.db, ctx.account.id);
}
