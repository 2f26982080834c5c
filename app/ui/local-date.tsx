import type { ReactNode } from 'react';
import { formatDate } from '~/lib/partial-date';
import { useHydrated } from './use-hydrated';

/** The day on which something happened: in UTC from the server, then in the reader's own time zone. */
export function LocalDate({ time, className }: { time: string; className?: string }): ReactNode {
  const offset = useHydrated() ? new Date(time).getTimezoneOffset() * 60_000 : 0;
  const day = new Date(Date.parse(time) - offset).toISOString().slice(0, 10);
  return (
    <time key={day} dateTime={time} className={className}>
      {formatDate(day)}
    </time>
  );
}
