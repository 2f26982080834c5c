import { t } from '@lingui/core/macro';
import { redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { filmFormatIds, type FilmFormat } from '~/features/keepsakes/film/film-format';
import { filmPath } from '~/features/keepsakes/film/film-paths';
import { removeVideo, requestVideo, stopVideo } from '~/features/keepsakes/film/video/request-video.server';
import { readVideoStatus } from '~/features/keepsakes/film/video/video-status.server';
import { requireDataGrant, requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { tooManyRequests } from '~/platform/rate-limit.server';
import type { Route } from './+types/film-video';

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'edit');
  return Response.json(await readVideoStatus(ctx, grant, formatIn(url.searchParams)));
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const isScript = isScriptRequest(request);
  const grant = await (isScript
    ? requireDataGrant(ctx, params.id, 'edit')
    : requireSignedInPageGrant(ctx, params.id, 'edit', filmPath(encodeURIComponent(params.id))));
  const form = await readForm(request);
  const [format, intent] = [formatIn(form), textOf(form, 'intent')];

  if (intent === 'stop') await stopVideo(ctx, grant, format);
  if (intent === 'remove') await removeVideo(ctx, grant, format);
  const limited = intent === 'make' && (await requestVideo(ctx, grant, format));
  if (limited) {
    const message = t`That is a great many videos in a short time. Please make the next in ${{ wait: limited.wait }}.`;
    if (isScript) return Response.json({ message }, tooManyRequests(limited));
    setFlashNotice(ctx.cookies, { title: t`The video was not begun`, description: message, tone: 'error' });
  }
  if (isScript) return Response.json(await readVideoStatus(ctx, grant, format));
  // Without scripts a notice is at the top of the page.
  return redirect(`${filmPath(grant.memorial.id)}?format=${format}#${limited ? 'main' : 'video'}`, 303);
}

function formatIn(fields: FormData | URLSearchParams): FilmFormat {
  return filmFormatIds.find((id) => id === fields.get('format')) ?? 'tall';
}
