import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { AuditLogList } from '~/features/admin/audit-log/audit-log-list';
import { readAuditLog, type AuditLogEntry } from '~/features/admin/audit-log/read-audit-log.server';
import { ConsolePage } from '~/features/admin/console/console-page';
import type { Paged } from '~/features/admin/console/paging';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/audit-log';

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
