import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { portraitUrl } from '~/features/memorials/memorial';
import { HelpTopicPage, type HelpTopicData } from '~/features/site/help/help-topic-page';
import { viewHelp } from '~/features/site/help/view-help.server';
import { helpPath, helpTopics } from '~/lib/help-topics';
import { noIndexMeta, pageMeta } from '~/lib/page-meta';
import { NotFoundPage } from '~/shell/not-found-page';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/help-topic';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  if (!loaderData) return noIndexMeta(t`Page not found`);
  const { article, origin, path } = loaderData;
  return pageMeta({
    title: article.title,
    description: article.answer,
    url: origin + path,
    image: origin + portraitUrl('dog', 'forest', 'jpg'),
  });
}

export function loader({ context, params }: Route.LoaderArgs): ReturnType<typeof data<HelpTopicData | null>> {
  const ctx = getRequestContext(context);
  const topic = helpTopics.find((name) => name === params.topic);
  if (!topic) return data(null, 404);
  return data({ article: viewHelp(ctx, topic), origin: ctx.baseUrl, path: helpPath(topic) });
}

export default function HelpTopicRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData ? <HelpTopicPage {...loaderData} /> : <NotFoundPage />;
}
