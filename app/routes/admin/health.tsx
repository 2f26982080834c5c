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
import {
  BackupPanel,
  FailuresPanel,
  RecurringWorkPanel,
  StoragePanel,
} from '~/features/admin/health/health-panels';
import { readBackupHealth, type BackupHealth } from '~/features/admin/health/read-backup-health.server';
import { readFailedJobs, type FailedJobs } from '~/features/admin/health/read-failed-jobs.server';
import { readRecurringWork, type RecurringWork } from '~/features/admin/health/read-recurring-work.server';
import { readStorageUsage, type StorageUsage } from '~/features/admin/health/read-storage-usage.server';
import { noIndexMeta } from '~/lib/page-meta';
import type { Route } from './+types/health';

export function meta(): MetaDescriptor[] {
  return noIndexMeta('Health');
}

export async function loader({ context }: Route.LoaderArgs): Promise<{
  backup: BackupHealth;
  storage: StorageUsage;
  recurring: RecurringWork;
  jobs: FailedJobs;
  mail: FailedJobs;
}> {
  const ctx = getRequestContext(context);
  const grant = await requireOperator(ctx);
  return {
    backup: await readBackupHealth(ctx, grant),
    storage: await readStorageUsage(ctx, grant),
    recurring: await readRecurringWork(ctx, grant),
    ...(await readFailedJobs(ctx, grant)),
  };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleActionData> {
  return handleConsoleAction(getRequestContext(context), request, url);
}

export const clientAction = consoleClientAction;

export default function Health({
  loaderData: { backup, storage, recurring, jobs, mail },
}: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage title="Health" intro="Backups, storage, and work that did not go through.">
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <BackupPanel {...backup} />
          <StoragePanel {...storage} />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <RecurringWorkPanel {...recurring} />
          <FailuresPanel title="Failed mail" failures={mail} />
          <FailuresPanel title="Failed jobs" failures={jobs} />
        </div>
      </div>
    </ConsolePage>
  );
}
