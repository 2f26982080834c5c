import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { sendStoredFile } from '~/features/media/serving/send-stored-file.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { findReadyVideo } from './ready-video.server';
import { videoFileName } from './video-file-name';

export async function serveVideo(
  ctx: RequestContext,
  grant: Grant<'view'>,
  request: Request,
  id: string,
): Promise<Response> {
  const video = isUuid(id) && (await findReadyVideo(ctx.db, grant, { id }));
  if (!video) return new Response('Not found', { status: 404 });

  const name = encodeURIComponent(videoFileName(grant.memorial.name, video.content.format));
  const disposition = new URL(request.url).searchParams.has('download') ? 'attachment' : 'inline';
  const headers = new Headers({
    ETag: `"${video.key}"`,
    'Content-Type': 'video/mp4',
    'Content-Disposition': `${disposition}; filename="film.mp4"; filename*=UTF-8''${name}`,
    'X-Robots-Tag': 'noindex',
  });
  if (request.headers.get('if-none-match')?.includes(video.key))
    return new Response(null, { status: 304, headers });
  return sendStoredFile(ctx, video, request, headers);
}
