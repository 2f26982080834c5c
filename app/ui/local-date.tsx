import type { ReactNode } from 'react';
import { formatDate } from '~/lib/dates/partial-date';
import { useHydrated } from './use-hydrated';

/** The day on which something happened: in UTC from the server, then in the reader's own time zone. */
export function LocalDate({ time, className }: { time: string; className?: string }): ReactNode {
  const day = useHydrated() ? localDay(new Date(time)) : time.slice(0, 10);
  return (
    <time key={day} dateTime={time} className={className}>
      {formatDate(day)}
    </time>
  );
}

/** Today's date in the reader's time zone, or null before hydration. */
export function useLocalDay(): string | null {
  return useHydrated() ? localDay(new Date()) : null;
}

export function localDay(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
