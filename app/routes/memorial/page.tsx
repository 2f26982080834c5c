import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor, type ShouldRevalidateFunctionArgs } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { FilmFormat } from '~/features/keepsakes/film/film-format';
import { readFilmSettings } from '~/features/keepsakes/film/film-row.server';
import { filmSection } from '~/features/keepsakes/film/on-page/film-section';
import { readVideoOffers } from '~/features/keepsakes/film/video/video-offers.server';
import { memorialMeta } from '~/features/memorial-page/memorial-meta';
import { MemorialPage } from '~/features/memorial-page/memorial-page';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import { redirectOnLoadError } from '~/features/memorial-page/redirect-on-load-error.server';
import type { FilmToShare } from '~/features/memorial-page/share-targets';
import { viewMemorial } from '~/features/memorial-page/view-memorial.server';
import { withFreshMedia } from '~/features/memorial-page/with-fresh-media';
import { inOpenedPhase } from '~/features/memorials/access/opened-phase.server';
import { requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { noteJustOffered } from '~/features/tributes/candles-and-flowers/just-offered.server';
import { receiveTribute } from '~/features/tributes/receive-tribute.server';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { pageToRead } from '~/shell/page-kind';
import { stayLiving } from '~/shell/stay-living';
import type { Route } from './+types/page';

interface PageData {
  view: MemorialView;
  filmOnPage: FilmFormat | null;
  filmToShare: FilmToShare | null;
  videoUrl: string | null;
  pageTheme: Theme;
  pagePhase: Phase;
}

export const handle = pageToRead;

export const headers = keepRetryAfter;

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  stayLiving<PageData>((shown, fresh) => ({
    ...fresh,
    view: withFreshMedia(shown.view, fresh.view),
    pagePhase: 'living',
  })),
];

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return memorialMeta(loaderData.view);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<PageData> {
  const ctx = getRequestContext(context);
  const grant = inOpenedPhase(await requirePageGrant(ctx, params.id, 'view'), url.searchParams);
  const { memorial } = grant;
  if (params.id !== memorial.id && params.id !== memorial.customUrl)
    throw redirect(sharePath(memorial) + url.search);

  const [view, { onPage }] = await Promise.all([
    viewMemorial(ctx, grant, url),
    readFilmSettings(ctx.db, grant),
  ]).catch((error: unknown) => redirectOnLoadError(ctx, error));
  const offers = await readVideoOffers(ctx, grant, onPage);
  return { view, filmOnPage: onPage, ...offers, pageTheme: memorial.theme, pagePhase: memorial.phase };
}

/** For browsers without scripts. The others post to the tributes route. */
export async function action({
  request,
  params,
  context,
  url,
}: Route.ActionArgs): Promise<ReturnType<typeof data<TributeFailure>>> {
  const ctx = getRequestContext(context);
  const { reply, init, offered, anchor = '' } = await receiveTribute(ctx, params.id, request);
  if (reply.failure) return data(reply.failure, init);
  if (offered) noteJustOffered(ctx.cookies, offered);
  if (reply.done) setFlashNotice(ctx.cookies, { title: t`Thank you`, description: reply.done });
  // Without scripts the notice is at the top of the page.
  throw redirect(url.pathname + (reply.done ? '#main' : anchor), 303);
}

/** Following a link to a part of the page must not load it again. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return (
    currentUrl.hash === nextUrl.hash ||
    currentUrl.pathname + currentUrl.search !== nextUrl.pathname + nextUrl.search
  );
}

export default function Memorial({
  loaderData: { view, filmOnPage, filmToShare, videoUrl },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <MemorialPage
      key={view.id}
      view={view}
      failure={actionData}
      film={filmSection(view, filmOnPage, videoUrl)}
      filmToShare={filmToShare}
    />
  );
}
