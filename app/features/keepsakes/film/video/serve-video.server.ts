import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { sendStoredFile } from '~/features/media/serving/send-stored-file.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { FilmContent } from '../film-content';
import { readFilmSettings } from '../film-row.server';
import { hasTakenOut } from './has-taken-out.server';
import { findReadyVideo } from './ready-video.server';
import { videoFileName } from './video-file-name';

export async function serveVideo(
  ctx: RequestContext,
  grant: Grant<'view'>,
  request: Request,
  id: string,
): Promise<Response> {
  const video = isUuid(id) && (await findReadyVideo(ctx.db, grant, { id }));
  if (!video || !(await isOffered(ctx.db, grant, video.content)))
    return new Response('Not found', { status: 404 });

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

/** A visitor who kept the address loses the video when its film is taken off the page, or something in it is taken out. */
async function isOffered(db: Database, grant: Grant<'view'>, content: FilmContent): Promise<boolean> {
  if (grant.can('edit')) return true;
  const { onPage } = await readFilmSettings(db, grant);
  return onPage === content.format && !(await hasTakenOut(db, grant, content));
}
