import type { ReactNode } from 'react';
import { EmptyState, UtcTime, Pager } from '../console/console-parts';
import type { Paged } from '../console/paging';
import type { AuditLogEntry } from './read-audit-log.server';

export function AuditLogList({ log }: { log: Paged<AuditLogEntry> }): ReactNode {
  return (
    <>
      {log.entries.length === 0 ? (
        <EmptyState>Nothing here.</EmptyState>
      ) : (
        <ol className="card divide-y divide-line px-5 sm:px-7">
          {log.entries.map(({ id, operator, what, reason, time }) => (
            <li key={id} className="py-4">
              <p className="written font-semibold">{what}</p>
              {reason && (
                <p dir="auto" className="written">
                  {reason}
                </p>
              )}
              <p className="written text-sm text-soft">
                {`${operator} · `}
                <UtcTime time={time} />
              </p>
            </li>
          ))}
        </ol>
      )}
      <Pager {...log} />
    </>
  );
}
