import type { ReactNode } from 'react';
import { Empty, Moment, Pager } from '../console-parts';
import type { Paged } from '../paging';
import type { LogEntry } from './read-log.server';

export function LogList({ log }: { log: Paged<LogEntry> }): ReactNode {
  return (
    <>
      {log.entries.length === 0 ? (
        <Empty>Nothing here.</Empty>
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
                <Moment time={time} />
              </p>
            </li>
          ))}
        </ol>
      )}
      <Pager {...log} />
    </>
  );
}
