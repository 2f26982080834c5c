import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type MetaDescriptor, type ShouldRevalidateFunctionArgs } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { FilmEditor } from '~/features/keepsakes/film/editor/film-editor';
import type { FilmEditorView, FilmReply } from '~/features/keepsakes/film/editor/film-editor-view';
import { submitFilmChange } from '~/features/keepsakes/film/editor/submit-film-change.server';
import { viewFilmEditor } from '~/features/keepsakes/film/editor/view-film-editor.server';
import { filmPath } from '~/features/keepsakes/film/film-paths';
import type { VisitorsFilmView } from '~/features/keepsakes/film/on-page/film-on-page';
import { viewFilmAsVisitor } from '~/features/keepsakes/film/on-page/read-film-on-page.server';
import { VisitorsFilmPage } from '~/features/keepsakes/film/on-page/visitors-film-page';
import { authorize } from '~/features/memorials/access/authorize.server';
import { requirePageGrant, requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import type { PageKindHandle } from '~/shell/page-kind';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/film';

type FilmPage = { pageTheme: Theme; pagePhase: Phase } & (
  { editor: FilmEditorView; visitor?: never } | { editor?: never; visitor: VisitorsFilmView }
);
type ActionResult = ReturnType<typeof data<FilmReply>>;

export const handle: PageKindHandle<FilmPage> = { isPageToRead: (page) => !page?.editor };

export const headers = keepRetryAfter;

export function meta({ loaderData: { editor, visitor } }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(t`A film of ${{ petName: (editor ?? visitor).pet.name }}`);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<FilmPage> {
  const ctx = getRequestContext(context);
  const decision = await authorize(ctx, params.id, 'view');
  // Someone who is signed out and cannot see the page may be its owner.
  const grant =
    decision.grant ??
    (await (decision.denial === 'locked'
      ? requirePageGrant(ctx, params.id, 'view')
      : requireSignedInPageGrant(ctx, params.id, 'view', href('/memorial/:id/film', params))));
  const { theme: pageTheme, phase: pagePhase } = grant.memorial;

  const editor = grant.grantFor('edit');
  if (editor) return { pageTheme, pagePhase, editor: await viewFilmEditor(ctx, editor, url.searchParams) };
  const visitor = await viewFilmAsVisitor(ctx, grant);
  if (visitor) return { pageTheme, pagePhase, visitor };
  setFlashNotice(ctx.cookies, {
    title: t`There is no film on this page`,
    ...(!ctx.account && { description: t`If the page is yours, sign in to see its film.` }),
  });
  throw redirect(sharePath(grant.memorial));
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/film', params));
  const form = await readForm(request);
  const [reply, init] = await submitFilmChange(ctx, grant, form);
  if (reply.part === 'format' && !reply.problem)
    throw redirect(`${filmPath(grant.memorial.id)}?format=${textOf(form, 'format')}`, 303);
  return data(reply, init);
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<FilmReply | ActionResult> {
  const part = textOf(await request.clone().formData(), 'part');
  return submitSafely(serverAction, (message): FilmReply => ({
    part,
    problem: message || t`That was not saved. Please try again.`,
  }));
}

/** A refusal with 409 means that what is on screen is out of date. */
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === 409 || defaultShouldRevalidate;
}

export default function Film({ loaderData: page, actionData }: Route.ComponentProps): ReactNode {
  return page.editor ? (
    <FilmEditor key={page.editor.memorialId} view={page.editor} sent={actionData} />
  ) : (
    <VisitorsFilmPage view={page.visitor} />
  );
}
