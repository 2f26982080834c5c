import { useEffect, type ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { albumPath, type AlbumReply, type AlbumView } from '~/features/media/album/album';
import { AlbumPage } from '~/features/media/album/album-page';
import { submitAlbumChange } from '~/features/media/album/editing/submit-album-change.server';
import { viewAlbum } from '~/features/media/album/view-album.server';
import { requireDataGrant, requirePageGrant } from '~/features/memorials/access/require-grant.server';
import { isScriptRequest, offlineMessage } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { Alert } from '~/ui/alert';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/album';

type ActionResult = ReturnType<typeof data<AlbumReply>>;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(`${loaderData.petName}’s album`);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<AlbumView> {
  const ctx = getRequestContext(context);
  const grant = await requirePageGrant(ctx, params.id, 'view');
  const { id, customUrl } = grant.memorial;
  if (params.id !== id && params.id !== customUrl) throw redirect(albumPath(id) + url.search);
  return viewAlbum(ctx, grant, url.searchParams);
}

let onScreen: { idOrSlug: string; view: AlbumView } | null = null;

/**
 * If reloading fails, keeps the album that is on screen. Showing the error page would lose uploads in
 * progress and a typed caption.
 */
export async function clientLoader({
  serverLoader,
  params,
}: Route.ClientLoaderArgs): Promise<AlbumView & { unreachable?: boolean }> {
  try {
    return await serverLoader();
  } catch (error) {
    if (error instanceof Response || onScreen?.idOrSlug !== params.id) throw error;
    return { ...onScreen.view, unreachable: !(error instanceof DOMException) };
  }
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
  const item = textOf(await request.clone().formData(), 'item');
  return submitSafely(serverAction, (message): AlbumReply => ({
    item,
    problem: message || 'That was not saved. Please check that you are still signed in, and try again.',
  }));
}

export default function Album({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  useEffect(() => {
    onScreen = { idOrSlug: params.id, view: loaderData };
    return () => {
      onScreen = null;
    };
  }, [params.id, loaderData]);
  return (
    <>
      {'unreachable' in loaderData && loaderData.unreachable && (
        <div className="page-narrow sticky top-(--bar) z-30 py-3">
          <Alert className="shadow-lift">{offlineMessage()}</Alert>
        </div>
      )}
      <AlbumPage key={loaderData.memorialId} view={loaderData} reply={actionData} />
    </>
  );
}
