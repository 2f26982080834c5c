import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { albumPath, keptCaptionName, type AlbumReply, type AlbumView } from '~/features/media/album/album';
import { AlbumPage } from '~/features/media/album/album-page';
import { submitAlbumChange } from '~/features/media/album/editing/submit-album-change.server';
import { viewAlbum } from '~/features/media/album/view-album.server';
import { inOpenedPhase } from '~/features/memorials/access/opened-phase.server';
import { requireDataGrant, requirePageGrant } from '~/features/memorials/access/require-grant.server';
import FollowMediaRemovals from '~/features/tributes/live/follow-media-removals.island';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { keptInput } from '~/lib/browser/kept-input';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { PageKindHandle } from '~/shell/page-kind';
import { stayLiving } from '~/shell/stay-living';
import { Island } from '~/ui/island';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/album';

type ActionResult = ReturnType<typeof data<AlbumReply>>;

/** For those who can add to it or remove from it, the album is a page to work in. */
export const handle: PageKindHandle<AlbumView> = { isPageToRead: (view) => !view?.canAdd && !view?.own };

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  stayLiving<AlbumView>((_shown, fresh) => ({ ...fresh, pagePhase: 'living' })),
];

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(t`${{ petName: loaderData.petName }}’s album`);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<AlbumView> {
  const ctx = getRequestContext(context);
  const grant = inOpenedPhase(await requirePageGrant(ctx, params.id, 'view'), url.searchParams);
  const { id, customUrl } = grant.memorial;
  if (params.id !== id && params.id !== customUrl) throw redirect(albumPath(id) + url.search);
  return viewAlbum(ctx, grant, url.searchParams);
}

export async function action({ request, params, context, url }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const grant = await requireDataGrant(ctx, params.id, 'arrangeMedia');
  const form = await readForm(request);
  const reply = { ...(await submitAlbumChange(ctx, grant, form)), item: textOf(form, 'item') };
  if (!reply.done) return data(reply, 422);
  if (isScriptRequest(request)) return data(reply);
  setFlashNotice(ctx.cookies, { title: reply.done });
  throw redirect(albumPath(grant.memorial.id) + (reply.next ?? url.search), 303);
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<AlbumReply | ActionResult> {
  const form = await request.clone().formData();
  const item = textOf(form, 'item');
  const reply = await submitSafely(serverAction, (message): AlbumReply => ({
    item,
    problem: message || t`That was not saved. Please check that you are still signed in, and try again.`,
  }));
  if (form.get('intent') === 'describe' && 'done' in reply) keptInput(keptCaptionName(item)).clear();
  return reply;
}

export default function Album({ loaderData: view, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <AlbumPage key={view.memorialId} view={view} reply={actionData} />
      <Island when="idle">
        <FollowMediaRemovals memorialId={view.memorialId} />
      </Island>
    </>
  );
}
