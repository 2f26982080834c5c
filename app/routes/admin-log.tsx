import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { ConsolePage } from '~/features/operator/console-page';
import { AuditLogList } from '~/features/operator/log/log-list';
import { readAuditLog, type AuditLogEntry } from '~/features/operator/log/read-log.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import type { Paged } from '~/features/operator/paging';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-log';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Log');
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Paged<AuditLogEntry>> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  return readAuditLog(ctx, grant, url.searchParams);
}

export default function Log({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage title="Log" intro="Everything that operators have done, newest first.">
      <AuditLogList log={loaderData} />
    </ConsolePage>
  );
}
