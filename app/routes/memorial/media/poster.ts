import { t } from '@lingui/core/macro';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { receivePoster } from '~/features/media/recording/poster.server';
import { enforceUploadRateLimit } from '~/features/media/upload/upload-rate-limit.server';
import { requireDataGrant } from '~/features/memorials/access/require-grant.server';
import type { Route } from './+types/poster';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'addMedia');
  await enforceUploadRateLimit(ctx, grant);
  if (await receivePoster(ctx, grant, params.mediaId, request)) return Response.json({ saved: true });
  return Response.json(
    { message: t`This takes one picture, for a video that has no poster.` },
    { status: 422 },
  );
}
