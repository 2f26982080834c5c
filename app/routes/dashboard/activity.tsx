import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Activity } from '~/features/dashboard/activity/activity';
import { ActivityLog } from '~/features/dashboard/activity/activity-log';
import { readActivity } from '~/features/dashboard/activity/read-activity.server';
import { DashboardSubpage } from '~/features/dashboard/dashboard-subpage';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/activity';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Activity');
}

export function loader({ context, url }: Route.LoaderArgs): Promise<Activity> {
  const ctx = getRequestContext(context);
  return readActivity(ctx, requireAccount(ctx, '/dashboard/activity').id, url.searchParams.get('before'));
}

export default function ActivityRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <DashboardSubpage
      title="Activity"
      intro="What people have left on your memorials. We keep no record of who looked."
    >
      <ActivityLog activity={loaderData} />
    </DashboardSubpage>
  );
}
