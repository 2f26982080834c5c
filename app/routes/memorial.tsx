import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor, type ShouldRevalidateFunctionArgs } from 'react-router';
import type { Recovery } from '~/features/accounts/recovery/recovery';
import { RecoveryCard } from '~/features/accounts/recovery/recovery-card';
import { readRecovery } from '~/features/accounts/recovery/recovery-links.server';
import { getRequestContext } from '~/features/accounts/visit.server';
import { sharePath } from '~/features/memorials/memorial';
import { requirePageGrant } from '~/features/memorials/require-grant.server';
import type { Theme } from '~/features/memorials/themes';
import { redirectOnLoadError } from '~/features/page/leave-on-fault.server';
import { memorialMeta } from '~/features/page/memorial-meta';
import { MemorialPage } from '~/features/page/memorial-page';
import type { MemorialView } from '~/features/page/memorial-view';
import { viewMemorial } from '~/features/page/view-memorial.server';
import { useLiveTributes } from '~/features/tributes/live/use-live-tributes';
import { receiveTribute } from '~/features/tributes/receive-tribute.server';
import type { TributeFailure } from '~/features/tributes/tribute-reply';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import type { Route } from './+types/memorial';

export const headers = keepRetryAfter;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return memorialMeta(loaderData.view);
}

export async function loader({
  params,
  context,
  url,
}: Route.LoaderArgs): Promise<{ view: MemorialView; pageTheme: Theme; recovery: Recovery | null }> {
  const ctx = getRequestContext(context);
  const grant = await requirePageGrant(ctx, params.id, 'view');
  const { memorial } = grant;
  if (params.id !== memorial.id && params.id !== memorial.customUrl)
    throw redirect(sharePath(memorial) + url.search);
  const recovery = grant.can('edit') ? await readRecovery(ctx) : null;
  const view = await viewMemorial(ctx, grant, url).catch((error: unknown) => redirectOnLoadError(ctx, error));
  return { view, pageTheme: memorial.theme, recovery };
}

/** For browsers without scripts. The others post to the tributes route. */
export async function action({
  request,
  params,
  context,
  url,
}: Route.ActionArgs): Promise<ReturnType<typeof data<TributeFailure>>> {
  const { reply, init } = await receiveTribute(getRequestContext(context), params.id, request);
  if (reply.failure) return data(reply.failure, init);
  throw redirect(url.pathname + (reply.change ? '#wall' : ''), 303);
}

/** Following a link to a part of the page must not load it again. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname + currentUrl.search !== nextUrl.pathname + nextUrl.search;
}

export default function Memorial({
  loaderData: { view, recovery },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <RecoveryCard recovery={recovery} untilSaved className="page-narrow max-w-3xl py-5" />
      <LiveMemorial key={view.id} view={view} failure={actionData} />
    </>
  );
}

function LiveMemorial({
  view,
  failure,
}: {
  view: MemorialView;
  failure: TributeFailure | undefined;
}): ReactNode {
  return <MemorialPage view={view} tributes={useLiveTributes(view.id, view)} failure={failure} />;
}
