import type { ReactNode } from 'react';
import {
  data,
  isRouteErrorResponse,
  redirect,
  type MetaDescriptor,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { EditForm, type EditPage } from '~/features/editing/edit-form';
import type { EditReply } from '~/features/editing/edit-reply';
import { SignedOutEdit } from '~/features/editing/signed-out-edit';
import { savedFields, submitEdit } from '~/features/editing/submit-edit.server';
import { unsavedEditOf } from '~/features/editing/use-unsaved-edit';
import { listOwnPhotos } from '~/features/media/list-own-photos.server';
import { blankFields, fieldsFromForm, type Fields } from '~/features/memorials/fields';
import { sharePath } from '~/features/memorials/memorial';
import { requireOwnerPage } from '~/features/memorials/require-grant.server';
import { isScripted } from '~/lib/fetch-json';
import { readForm } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { notify } from '~/platform/http/notices.server';
import { ErrorPage } from '~/shell/error-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/memorial-edit';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Edit Memorial');
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<EditPage> {
  const visit = visitOf(context);
  const grant = await requireOwnerPage(visit, params.id, 'edit', 'edit');
  const { memorial } = grant;
  const media = grant.also('arrangeMedia');
  return {
    memorialId: memorial.id,
    saved: { fields: await savedFields(visit, grant), revision: memorial.revision },
    savedPhotos: media ? await listOwnPhotos(visit, media) : { photos: [], count: 0 },
    viewPath: params.id === memorial.id ? `/memorial/${memorial.id}` : sharePath(memorial),
    host: url.host,
  };
}

export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<EditReply>>> {
  const visit = visitOf(context);
  if (!visit.account && isScripted(request)) return data({ problem: 'signed-out' }, 401);

  const form = await readForm(request);
  // Without scripts the browser has not stored what was typed, so show it instead of redirecting to sign-in.
  if (!visit.account && form.has('tribute')) throw data({ unsaved: fieldsFromForm(form, blankFields) }, 401);

  const grant = await requireOwnerPage(visit, params.id, 'edit', 'edit');
  const result = await submitEdit(visit, grant, form);
  if ('problem' in result) return data(result, result.problem === 'invalid' ? 422 : 409);
  notify(visit.cookies, { title: 'Memorial Updated', description: 'Your changes are saved.' });
  throw redirect(sharePath(result.saved));
}

export async function clientAction({
  serverAction,
  params,
}: Route.ClientActionArgs): Promise<EditReply | ReturnType<typeof data<EditReply>>> {
  try {
    return await submitSafely(serverAction, (message) => ({
      problem: 'failed' as const,
      message: message || 'Failed to update memorial',
    }));
  } catch (leaving) {
    unsavedEditOf(params.id).clear();
    throw leaving;
  }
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
  return <SignedOutEdit address={params.id} fields={(error.data as { unsaved: Fields }).unsaved} />;
}
