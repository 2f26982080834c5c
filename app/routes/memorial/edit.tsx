import type { ReactNode } from 'react';
import {
  data,
  href,
  isRouteErrorResponse,
  redirect,
  type MetaDescriptor,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { EditForm, type EditPageData } from '~/features/editor/edit/edit-form';
import type { EditReply } from '~/features/editor/edit/edit-reply';
import { SignedOutEdit } from '~/features/editor/edit/signed-out-edit';
import { savedFields, submitEdit } from '~/features/editor/edit/submit-edit.server';
import { unsavedEditStorage } from '~/features/editor/edit/use-unsaved-edit';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { requireSignedInPageGrant, denialNotices } from '~/features/memorials/access/require-grant.server';
import { blankFields, fieldsFromForm, type Fields } from '~/features/memorials/fields/fields';
import { sharePath } from '~/features/memorials/memorial';
import { readAudience } from '~/features/sharing/privacy/read-audiences.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { ErrorPage } from '~/shell/error-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/edit';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Edit Memorial');
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<EditPageData> {
  const ctx = getRequestContext(context);
  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/edit', params));
  const { memorial } = grant;
  const media = grant.grantFor('arrangeMedia');
  return {
    memorialId: memorial.id,
    saved: { fields: await savedFields(ctx, grant), revision: memorial.revision },
    savedPhotos: media ? await listOwnPhotos(ctx, media) : { photos: [], count: 0 },
    audience: await readAudience(ctx, grant),
    viewPath: params.id === memorial.id ? href('/memorial/:id', { id: memorial.id }) : sharePath(memorial),
    host: url.host,
  };
}

export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<EditReply>>> {
  const ctx = getRequestContext(context);
  if (!ctx.account && isScriptRequest(request)) return data({ problem: 'signed-out' }, 401);

  const form = await readForm(request);
  // Without scripts the browser has not stored what was typed, so show it instead of redirecting to sign-in.
  if (!ctx.account && form.has('tribute')) throw data({ unsaved: fieldsFromForm(form, blankFields) }, 401);

  // A script takes any redirect to mean that the changes were saved, and stops keeping them.
  const denial =
    isScriptRequest(request) && form.has('base') && (await authorize(ctx, params.id, 'edit')).denial;
  if (denial) return data({ problem: 'failed', message: `${denialNotices[denial].description}.` }, 403);

  const grant = await requireSignedInPageGrant(ctx, params.id, 'edit', href('/memorial/:id/edit', params));
  const result = await submitEdit(ctx, grant, form);
  if ('problem' in result) {
    const audience = result.newer && (await readAudience(ctx, grant));
    return data({ ...result, audience }, result.problem === 'invalid' ? 422 : 409);
  }
  setFlashNotice(ctx.cookies, { title: 'Memorial Updated', description: 'Your changes are saved.' });
  throw redirect(sharePath(result.saved));
}

export async function clientAction({
  serverAction,
  request,
}: Route.ClientActionArgs): Promise<EditReply | ReturnType<typeof data<EditReply>>> {
  const memorialId = textOf(await request.clone().formData(), 'memorial');
  return submitSafely(
    serverAction,
    (message) => ({ problem: 'failed' as const, message: message || 'Failed to update memorial' }),
    () => {
      unsavedEditStorage(memorialId).clear();
    },
  );
}

/** A rejected save must not reload the data, so that the form keeps what was typed. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname;
}

export default function Edit({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <EditForm key={loaderData.memorialId} {...loaderData} reply={actionData} />;
}

export function ErrorBoundary({ error, params }: Route.ErrorBoundaryProps): ReactNode {
  if (!isRouteErrorResponse(error) || error.status !== 401) return <ErrorPage error={error} />;
  return <SignedOutEdit idOrSlug={params.id} fields={(error.data as { unsaved: Fields }).unsaved} />;
}
