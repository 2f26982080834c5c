import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { Dashboard } from '~/features/dashboard/dashboard';
import { listMemorials, type OwnMemorial } from '~/features/dashboard/list-memorials.server';
import { LandingPage } from '~/features/landing/landing-page';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/dashboard';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Your memorials');
}

export async function loader({ context }: Route.LoaderArgs): Promise<{ memorials: OwnMemorial[] | null }> {
  const visit = visitOf(context);
  return { memorials: visit.account && (await listMemorials(visit, visit.account.id)) };
}

export default function DashboardRoute({ loaderData: { memorials } }: Route.ComponentProps): ReactNode {
  return memorials ? <Dashboard memorials={memorials} /> : <LandingPage />;
}
