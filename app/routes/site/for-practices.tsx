import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { forPracticesMeta } from '~/features/site/for-practices/for-practices-meta';
import { ForPracticesPage, type ForPracticesView } from '~/features/site/for-practices/for-practices-page';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/for-practices';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return forPracticesMeta(loaderData.origin);
}

export function loader({ context }: Route.LoaderArgs): ForPracticesView {
  const { baseUrl, config } = getRequestContext(context);
  return { origin: baseUrl, needsApproval: config.PRACTICE_APPROVAL === 'required' };
}

export default function ForPractices({ loaderData }: Route.ComponentProps): ReactNode {
  return <ForPracticesPage {...loaderData} />;
}
