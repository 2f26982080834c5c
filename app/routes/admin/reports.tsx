import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { requireOperator } from '~/features/accounts/require-operator.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { consoleClientAction } from '~/features/admin/console/console-client-action';
import { ConsolePage } from '~/features/admin/console/console-page';
import {
  handleConsoleAction,
  type ConsoleActionData,
} from '~/features/admin/console/handle-console-action.server';
import type { Paged } from '~/features/admin/console/paging';
import { readBackupHealth } from '~/features/admin/health/read-backup-health.server';
import { readRecurringWork } from '~/features/admin/health/read-recurring-work.server';
import { ItemList } from '~/features/admin/reported-items/item-list';
import type { ItemView } from '~/features/admin/reported-items/item-view';
import { listReported } from '~/features/admin/reported-items/list-items.server';
import { noIndexMeta } from '~/lib/page-meta';
import { Alert } from '~/ui/alert';
import type { Route } from './+types/reports';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Reports');
}

export async function loader({
  context,
  url,
}: Route.LoaderArgs): Promise<{ items: Paged<ItemView>; warnings: string[]; isWorkStuck: boolean }> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  const { warnings } = await readBackupHealth(ctx, grant);
  const isWorkStuck = (await readRecurringWork(ctx, grant)).warnings.length > 0;
  return { items: await listReported(ctx, grant, url.searchParams), warnings, isWorkStuck };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function Reports({
  loaderData: { items, warnings, isWorkStuck },
}: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage
      title="Reports"
      intro="What visitors have asked you to look at. The longest wait comes first."
    >
      {warnings.length > 0 && (
        <Alert tone="note" title="Backups need attention" className="mb-5">
          {warnings.join(' ')}
        </Alert>
      )}
      {isWorkStuck && (
        <Alert tone="note" title="Recurring work needs attention" className="mb-5">
          Reminders, backups or erasing may be late. The Health page says why.
        </Alert>
      )}
      <ItemList items={items} whenEmpty="No reports are waiting." />
    </ConsolePage>
  );
}
