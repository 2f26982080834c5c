import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { portraitUrl } from '~/features/memorials/memorial';
import { HelpIndexPage, type HelpIndexData } from '~/features/site/help/help-index-page';
import { helpLabel } from '~/features/site/help/help-label';
import { listHelp } from '~/features/site/help/view-help.server';
import { pageMeta } from '~/lib/page-meta';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/help';

export const handle = pageToRead;

export function meta({ loaderData: { origin } }: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta({
    title: helpLabel(),
    description: t`Short answers about your pet’s page: getting back in, inviting people, who can see it, downloading it and undoing a deletion.`,
    url: `${origin}/help`,
    image: origin + portraitUrl('dog', 'forest', 'jpg'),
  });
}

export function loader({ context }: Route.LoaderArgs): HelpIndexData {
  const ctx = getRequestContext(context);
  return { summaries: listHelp(ctx), origin: ctx.baseUrl };
}

export default function HelpRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <HelpIndexPage {...loaderData} />;
}
