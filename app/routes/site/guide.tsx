import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { guideMeta } from '~/features/site/guides/page/guide-meta';
import { GuidePage } from '~/features/site/guides/page/guide-page';
import type { GuideView } from '~/features/site/guides/guide-view';
import { findGuide } from '~/features/site/guides/guides.server';
import { viewGuide } from '~/features/site/guides/view-guide.server';
import { noIndexMeta } from '~/lib/page-meta';
import { logNotFound } from '~/platform/http/log-not-found.server';
import { NotFoundPage } from '~/shell/not-found-page';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/guide';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return loaderData ? guideMeta(loaderData.guide) : noIndexMeta(t`Page not found`);
}

/** Every unknown path of one segment comes here too. */
export function loader({
  params,
  context,
  url,
}: Route.LoaderArgs): ReturnType<
  typeof data<{ guide: GuideView; pageTheme: Theme; pagePhase: Phase } | null>
> {
  const ctx = getRequestContext(context);
  const guide = findGuide(params.slug.toLowerCase());
  if (!guide) {
    logNotFound(ctx.log, url);
    return data(null, 404);
  }
  if (params.slug !== guide.slug) throw redirect(`/${guide.slug}${url.search}`, 301);
  return data({ guide: viewGuide(ctx, guide), pageTheme: guide.theme, pagePhase: guide.phase ?? 'memorial' });
}

export function action({ params }: Route.ActionArgs): ReturnType<typeof data<null>> {
  return data(null, findGuide(params.slug.toLowerCase()) ? 405 : 404);
}

export default function Guide({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData ? <GuidePage key={loaderData.guide.slug} guide={loaderData.guide} /> : <NotFoundPage />;
}
