import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { ConsolePage } from '~/features/operator/console-page';
import { BackupPanel, FailuresPanel, StoragePanel } from '~/features/operator/health/health-panels';
import { readBackupHealth, type BackupHealth } from '~/features/operator/health/read-backup.server';
import { readFailures, type Failures } from '~/features/operator/health/read-failures.server';
import { readStorage, type Storage } from '~/features/operator/health/read-storage.server';
import { requireOperator } from '~/features/operator/operator-grant.server';
import { submitConsoleSafely } from '~/features/operator/submit-console-safely';
import { submitConsole, type ConsoleAnswer } from '~/features/operator/submit-console.server';
import { unlistedMeta } from '~/lib/page-meta';
import type { Route } from './+types/admin-health';

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Health');
}

export async function loader({
  context,
}: Route.LoaderArgs): Promise<{ backup: BackupHealth; storage: Storage; jobs: Failures; mail: Failures }> {
  const visit = visitOf(context);
  const grant = await requireOperator(visit);
  return {
    backup: await readBackupHealth(visit, grant),
    storage: await readStorage(visit, grant),
    ...(await readFailures(visit, grant)),
  };
}

export function action({ context, request, url }: Route.ActionArgs): Promise<ConsoleAnswer> {
  return submitConsole(visitOf(context), request, url);
}

export const clientAction = submitConsoleSafely;

export default function Health({
  loaderData: { backup, storage, jobs, mail },
}: Route.ComponentProps): ReactNode {
  return (
    <ConsolePage title="Health" intro="Backups, storage, and work that did not go through.">
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <BackupPanel {...backup} />
          <StoragePanel {...storage} />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <FailuresPanel title="Failed mail" failures={mail} />
          <FailuresPanel title="Failed jobs" failures={jobs} />
        </div>
      </div>
    </ConsolePage>
  );
}
