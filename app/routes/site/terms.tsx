import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { PolicyView } from '~/features/site/policies/policy';
import { policyMeta, PolicyPage } from '~/features/site/policies/policy-page';
import { viewPolicy } from '~/features/site/policies/view-policy.server';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/terms';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return policyMeta(loaderData);
}

export function loader({ context }: Route.LoaderArgs): PolicyView {
  return viewPolicy(getRequestContext(context), 'terms');
}

export default function Terms({ loaderData }: Route.ComponentProps): ReactNode {
  return <PolicyPage policy={loaderData} />;
}
