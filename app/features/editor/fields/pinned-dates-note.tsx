import type { ReactNode } from 'react';
import { askToCheckDate, type PinnedDate } from '~/lib/dates/pin-date';
import { Alert } from '~/ui/alert';

/** Says how the server read dates such as "yesterday". Sending the form again accepts them. */
export function PinnedDatesNote({ title, dates = [] }: { title: string; dates?: PinnedDate[] }): ReactNode {
  if (dates.length === 0) return null;
  return (
    <Alert tone="note" title={title}>
      {dates.map((date) => (
        <p key={date.typed}>{askToCheckDate(date)}</p>
      ))}
    </Alert>
  );
}
