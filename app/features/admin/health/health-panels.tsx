import { useId, type ReactNode } from 'react';
import { href, Link } from 'react-router';
import { formatBytes } from '~/features/media/limits';
import { englishPlural } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { ActionButton } from '../console/console-forms';
import { UtcTime } from '../console/console-parts';
import type { BackupHealth } from './read-backup-health.server';
import type { FailedJobs } from './read-failed-jobs.server';
import type { RecurringWork } from './read-recurring-work.server';
import type { StorageUsage } from './read-storage-usage.server';

export function BackupPanel({ lastGood, warnings }: BackupHealth): ReactNode {
  return (
    <Panel title="Last good backup">
      {lastGood && (
        <Figure note={`${formatBytes(lastGood.bytes)} in ${englishPlural(lastGood.files, 'file')}`}>
          <UtcTime time={lastGood.time} />
        </Figure>
      )}
      {warnings.map((warning) => (
        <Alert key={warning} className="mt-3">
          {warning}
        </Alert>
      ))}
    </Panel>
  );
}

export function StoragePanel({ bytes, files, freeBytes, takesUploads, largest }: StorageUsage): ReactNode {
  return (
    <Panel title="Storage">
      <div className="grid grid-cols-2 gap-4">
        <Figure note={`in ${englishPlural(files, 'file')}`}>{formatBytes(bytes)}</Figure>
        <Figure note="free on this server’s disk">{formatBytes(freeBytes)}</Figure>
      </div>
      {!takesUploads && (
        <Alert className="mt-3">The disk is nearly full, so uploads are being refused.</Alert>
      )}
      {largest.length > 0 && (
        <>
          <h3 className="mt-5 font-sans text-base font-semibold">Largest accounts</h3>
          <ol className="divide-y divide-line">
            {largest.map(({ id, label, isPractice, bytes: used }) => (
              <li key={id}>
                <Link
                  to={`${href(isPractice ? '/admin/practices' : '/admin/accounts')}?find=${id}`}
                  className="flex min-h-11 items-center justify-between gap-4 py-1 hover:underline"
                >
                  <span className="written min-w-0 text-accent">{label}</span>
                  <span className="shrink-0 text-soft tabular-nums">{formatBytes(used)}</span>
                </Link>
              </li>
            ))}
          </ol>
        </>
      )}
    </Panel>
  );
}

export function RecurringWorkPanel({ warnings }: RecurringWork): ReactNode {
  return (
    <Panel title="Recurring work">
      {warnings.length === 0 && <p className="text-soft">On time.</p>}
      {warnings.map((warning) => (
        <Alert key={warning} className="mt-3">
          {warning}
        </Alert>
      ))}
    </Panel>
  );
}

export function FailuresPanel({
  title,
  failures: { entries, count },
}: {
  title: string;
  failures: FailedJobs;
}): ReactNode {
  return (
    <Panel title={title}>
      {count === 0 && <p className="text-soft">None.</p>}
      <ul className="divide-y divide-line">
        {entries.map(({ id, label, error, attempts, gaveUpAt }) => (
          <li key={id} className="py-4 first:pt-0 last:pb-0">
            <p className="written font-semibold">{label}</p>
            <p className="written">{error}</p>
            <p className="text-sm text-soft">
              {`${englishPlural(attempts, 'try', 'tries')} · ${gaveUpAt ? 'Given up ' : 'Still trying'}`}
              {gaveUpAt && <UtcTime time={gaveUpAt} />}
            </p>
            <div className="mt-3 flex flex-wrap gap-3">
              <ActionButton intent="retry" subject={id}>
                Retry
              </ActionButton>
              {gaveUpAt && (
                <ActionButton intent="discard" subject={id}>
                  Discard
                </ActionButton>
              )}
            </div>
          </li>
        ))}
      </ul>
      {count > entries.length && <p className="mt-4 text-soft">{`And ${count - entries.length} older.`}</p>}
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card p-5 sm:p-7">
      <h2 id={id} className="mb-3 text-xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

function Figure({ note, children }: { note: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span className="block text-2xl font-semibold text-accent">{children}</span>
      <span className="text-sm text-soft">{note}</span>
    </p>
  );
}
