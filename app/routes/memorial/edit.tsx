import type { ReactNode } from 'react';
import { isRouteErrorResponse, type MetaDescriptor, type ShouldRevalidateFunctionArgs } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { EditForm } from '~/features/editor/edit/edit-form';
import type { EditPageData } from '~/features/editor/edit/edit-page';
import type { EditAnswer, EditReply, UnsavedWriting } from '~/features/editor/edit/edit-reply';
import { scopeTitles } from '~/features/editor/edit/edit-scope';
import { loadEditPage } from '~/features/editor/edit/load-edit-page.server';
import { receiveEdit } from '~/features/editor/edit/receive-edit.server';
import { sendEdit } from '~/features/editor/edit/send-edit';
import { SignedOutEdit } from '~/features/editor/edit/signed-out-edit';
import { noIndexMeta } from '~/lib/page-meta';
import { ErrorPage } from '~/shell/error-page';
import type { Route } from './+types/edit';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(scopeTitles(loaderData?.pagePhase ?? 'memorial').whole);
}

export function loader({ params, context, url }: Route.LoaderArgs): Promise<EditPageData> {
  return loadEditPage(getRequestContext(context), params.id, 'whole', url);
}

export function action({ request, params, context }: Route.ActionArgs): Promise<EditAnswer> {
  return receiveEdit(getRequestContext(context), params.id, 'whole', request);
}

export function clientAction({
  serverAction,
  request,
}: Route.ClientActionArgs): Promise<EditReply | EditAnswer> {
  return sendEdit(request, 'whole', serverAction);
}

/** A rejected save must not reload the data, so that the form keeps what was typed. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname;
}

export default function Edit({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <EditForm key={loaderData.memorialId} {...loaderData} reply={actionData} />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  if (!isRouteErrorResponse(error) || error.status !== 401) return <ErrorPage error={error} />;
  return <SignedOutEdit {...(error.data as UnsavedWriting)} />;
}
