import type { ReactNode } from 'react';
import { data, redirect, useLocation, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { choosePath, requireBookList } from '~/features/keepsakes/print/book/choosing/book-choices';
import { chooserDestination } from '~/features/keepsakes/print/book/choosing/chooser-destination';
import { ChooserPage } from '~/features/keepsakes/print/book/choosing/chooser-page';
import {
  chooserWords,
  tooManyChangesMessage,
  type ChooserView,
} from '~/features/keepsakes/print/book/choosing/chooser-view';
import { savePicks } from '~/features/keepsakes/print/book/choosing/save-picks.server';
import { viewChooser } from '~/features/keepsakes/print/book/choosing/view-chooser.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { readForm } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter, tooManyRequests } from '~/platform/rate-limit.server';
import type { Route } from './+types/book-choices';

export const headers = keepRetryAfter;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(chooserWords(loaderData.pagePhase)[loaderData.list].title);
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<ChooserView> {
  const ctx = getRequestContext(context);
  const list = requireBookList(params.list);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    choosePath(params.id, list) + url.search,
  );
  return viewChooser(ctx, grant, list, url.searchParams);
}

export async function action({
  request,
  params,
  context,
  url,
}: Route.ActionArgs): Promise<ReturnType<typeof data<{ refusal: string }>>> {
  const ctx = getRequestContext(context);
  const list = requireBookList(params.list);
  const grant = await requireSignedInPageGrant(
    ctx,
    params.id,
    'edit',
    choosePath(params.id, list) + url.search,
  );
  const form = await readForm(request);
  const saved = await savePicks(ctx, grant, list, form);
  if ('wait' in saved) return data({ refusal: tooManyChangesMessage(saved.wait) }, tooManyRequests(saved));
  if (saved.refused.length > 0) return data({ refusal: chooserWords(grant.memorial.phase)[list].full }, 422);
  throw redirect(chooserDestination(grant.memorial.id, list, url.searchParams, form), 303);
}

export default function BookChoices({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <ChooserPage key={useLocation().key} view={loaderData} refusal={actionData?.refusal} />;
}
