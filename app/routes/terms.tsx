import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import type { PolicyView } from '~/features/guides/policies/policy';
import { policyMeta, PolicyPage } from '~/features/guides/policies/policy-page';
import { viewPolicy } from '~/features/guides/policies/view-policy.server';
import type { Route } from './+types/terms';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return policyMeta(loaderData);
}

export function loader({ context }: Route.LoaderArgs): PolicyView {
  return viewPolicy(getRequestContext(context), 'terms');
}

export default function Terms({ loaderData }: Route.ComponentProps): ReactNode {
  return <PolicyPage policy={loaderData} />;
}
