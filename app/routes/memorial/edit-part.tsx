import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  data,
  isRouteErrorResponse,
  type MetaDescriptor,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { EditPageData } from '~/features/editor/edit/edit-page';
import type { EditAnswer, EditReply, UnsavedWriting } from '~/features/editor/edit/edit-reply';
import { scopeTitles } from '~/features/editor/edit/edit-scope';
import { loadEditPage } from '~/features/editor/edit/load-edit-page.server';
import { receiveEdit } from '~/features/editor/edit/receive-edit.server';
import { sendEdit } from '~/features/editor/edit/send-edit';
import { SignedOutEdit } from '~/features/editor/edit/signed-out-edit';
import { PartForm } from '~/features/editor/parts/part-form';
import { PhotoPart } from '~/features/editor/parts/photo-part';
import { isEditPart, type EditPart } from '~/features/memorials/edit-parts';
import { noIndexMeta } from '~/lib/page-meta';
import { ErrorPage } from '~/shell/error-page';
import type { Route } from './+types/edit-part';

export function meta({ params: { part }, loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(
    isEditPart(part) ? scopeTitles(loaderData?.pagePhase ?? 'memorial')[part] : t`Page Not Found`,
  );
}

export function loader({ params, context, url }: Route.LoaderArgs): Promise<EditPageData> {
  return loadEditPage(getRequestContext(context), params.id, requirePart(params), url);
}

export function action({ request, params, context }: Route.ActionArgs): Promise<EditAnswer> {
  return receiveEdit(getRequestContext(context), params.id, requirePart(params), request);
}

export function clientAction({
  serverAction,
  request,
  params,
}: Route.ClientActionArgs): Promise<EditReply | EditAnswer> {
  return sendEdit(request, requirePart(params), serverAction);
}

/** A rejected save must not reload the data, so that the form keeps what was typed. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname;
}

export default function EditOnePart({ params, loaderData, actionData }: Route.ComponentProps): ReactNode {
  const part = requirePart(params);
  const key = `${loaderData.memorialId}/${part}`;
  if (part === 'photo') return <PhotoPart key={key} {...loaderData} />;
  return <PartForm key={key} {...loaderData} part={part} reply={actionData} />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  if (!isRouteErrorResponse(error) || error.status !== 401) return <ErrorPage error={error} />;
  return <SignedOutEdit {...(error.data as UnsavedWriting)} />;
}

function requirePart({ part }: { part: string }): EditPart {
  if (!isEditPart(part)) throw data(null, 404);
  return part;
}
