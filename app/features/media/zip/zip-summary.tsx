import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { describeZip } from './zip-messages';
import type { ZipReport } from './zip-report';

/** What became of a zip's files. */
export function ZipSummary({ report }: { report: ZipReport }): ReactNode {
  const { title, notes, problems } = describeZip(report);
  if (report.added === 0 && problems.length > 0)
    return <Alert title={title}>{paragraphs([...notes, ...problems])}</Alert>;
  return (
    <>
      <Alert tone="note" title={title}>
        {paragraphs(notes)}
      </Alert>
      {problems.length > 0 && <Alert title={t`Some files were not added`}>{paragraphs(problems)}</Alert>}
    </>
  );
}

function paragraphs(lines: string[]): ReactNode {
  return lines.map((line) => (
    <p key={line} className="mt-1">
      {line}
    </p>
  ));
}
