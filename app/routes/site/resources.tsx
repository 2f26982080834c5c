import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { portraitUrl } from '~/features/memorials/memorial';
import { guidesByTopic } from '~/features/site/guides/guides.server';
import { ResourcesPage, type ResourcesPageData } from '~/features/site/guides/resources-page';
import { supportLinesOf } from '~/features/site/guides/support-lines.server';
import { pageMeta } from '~/lib/page-meta';
import { replacementsInLanguage } from '~/platform/content-folder.server';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/resources';

export const handle = pageToRead;

export function meta({ loaderData: { origin } }: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta({
    title: t`Pet loss and pet memorial guides`,
    description: t`Guides for after a pet dies: getting through the first days, talking with children, quotes and poems, cremation, keepsakes and making a memorial page.`,
    keywords: ['pet loss guides', 'pet memorial resources', 'pet grief help'],
    url: `${origin}/resources`,
    image: origin + portraitUrl('other', 'lavender', 'jpg'),
  });
}

export function loader({ context }: Route.LoaderArgs): ResourcesPageData {
  const { replacements, baseUrl } = getRequestContext(context);
  return {
    topics: guidesByTopic(replacementsInLanguage(replacements)),
    supportLines: supportLinesOf(replacements),
    origin: baseUrl,
  };
}

export default function ResourcesRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <ResourcesPage {...loaderData} />;
}
