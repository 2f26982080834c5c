import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { describeZip, hasProblem } from './zip-messages';
import type { ZipReport } from './zip-report';

/** What became of a zip's files. */
export function ZipSummary({ report }: { report: ZipReport }): ReactNode {
  const { title, lines } = describeZip(report);
  return (
    <Alert tone={hasProblem(report) ? 'error' : 'note'} title={title}>
      {[...new Set(lines)].map((line) => (
        <p key={line} className="mt-1">
          {line}
        </p>
      ))}
    </Alert>
  );
}
