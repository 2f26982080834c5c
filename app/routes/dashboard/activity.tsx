import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Activity } from '~/features/dashboard/activity/activity';
import { ActivityLog } from '~/features/dashboard/activity/activity-log';
import { readActivity } from '~/features/dashboard/activity/read-activity.server';
import { DashboardSubpage } from '~/features/dashboard/dashboard-subpage';
import { dashboardWording } from '~/features/dashboard/dashboard-wording';
import { readDashboardPhase, type DashboardPhase } from '~/features/dashboard/read-dashboard-phase.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/activity';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Activity`);
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Activity & DashboardPhase> {
  const ctx = getRequestContext(context);
  const { id } = requireAccount(ctx, '/dashboard/activity');
  const activity = await readActivity(ctx, id, url.searchParams.get('before'));
  return { ...activity, ...(await readDashboardPhase(ctx, id)) };
}

export default function ActivityRoute({ loaderData }: Route.ComponentProps): ReactNode {
  const { phase } = loaderData;
  return (
    <DashboardSubpage title={t`Activity`} phase={phase} intro={dashboardWording(phase).activityIntro}>
      <ActivityLog activity={loaderData} phase={phase} />
    </DashboardSubpage>
  );
}
