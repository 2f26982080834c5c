import { visitOf } from '~/features/accounts/visit.server';
import { receivePoster } from '~/features/media/recording/poster.server';
import { countUpload } from '~/features/media/upload/upload-limit.server';
import { requireData } from '~/features/memorials/require-grant.server';
import type { Route } from './+types/memorial-poster';

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context);
  const grant = await requireData(visit, params.id, 'addMedia');
  await countUpload(visit);
  if (await receivePoster(visit, grant, params.mediaId, request)) return Response.json({ saved: true });
  return Response.json(
    { message: 'This takes one picture, for a video that has no poster.' },
    { status: 422 },
  );
}
