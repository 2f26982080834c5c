import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { ConsolePage } from '~/features/operator/console-page';
import { LogList } from '~/features/operator/log/log-list';
import { readLog, type LogEntry } from '~/features/operator/log/read-log.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import type { Paged } from '~/features/operator/paging';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-log';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Log');
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Paged<LogEntry>> {
  const visit = visitOf(context);
  const grant = await requireOperator(visit);
  return readLog(visit, grant, url.searchParams);
}

export default function Log({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage title="Log" intro="Everything that operators have done, newest first.">
      <LogList log={loaderData} />
    </ConsolePage>
  );
}
