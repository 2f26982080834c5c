import type { ReactNode } from 'react';

import { plural } from '~/lib/text';
import { Icon } from '~/ui/icon';
import { LocalDate, localDay, useLocalDay } from '~/ui/local-date';
import { useHydrated } from '~/ui/use-hydrated';
import { PaperField, PrintForm } from './print-form';
import { maxCardsInPdf, type PrintQueue } from './print-queue';

export function PrintPanel({ queue: { paper, waiting, runs } }: { queue: PrintQueue }): ReactNode {
  const today = useLocalDay();
  const hasPrintedToday = runs.some(({ printedAt }) => localDay(new Date(printedAt)) === today);
  const summary = describeQueue(waiting, hasPrintedToday);

  return (
    <PrintForm>
      <p key={summary} className="mb-3 text-soft">
        {summary}
      </p>
      {/* The desk may have been open since yesterday, so the server chooses the cards and the day is read now. */}
      <div className="flex flex-wrap gap-2">
        <button
          name="since"
          className="button-outline grow px-4"
          onClick={({ currentTarget }) => {
            currentTarget.value = new Date(new Date().setHours(0, 0, 0, 0)).toISOString();
          }}
        >
          Print today’s cards
        </button>
        <PaperField paper={paper} />
      </div>
      {runs.length > 0 && (
        <details className="group mt-2">
          <summary className="button-quiet -ms-3 list-none text-sm [&::-webkit-details-marker]:hidden">
            Print an earlier PDF again
            <Icon name="down" className="size-4 group-open:rotate-180" />
          </summary>
          <ul className="divide-y divide-line">
            {runs.map(({ printedAt, count }) => (
              <li key={printedAt}>
                <button
                  name="run"
                  value={printedAt}
                  className="flex min-h-11 w-full items-center justify-between gap-3 text-sm"
                >
                  <span className="link">{`Print ${plural(count, 'card')}`}</span>
                  <RunTime time={printedAt} />
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </PrintForm>
  );
}

function describeQueue(waiting: number, hasPrintedToday: boolean): string {
  if (waiting > maxCardsInPdf)
    return `${plural(waiting, 'card')} are waiting to be printed. One PDF holds the newest ${maxCardsInPdf}, so print again for the rest.`;
  if (waiting > 0)
    return waiting === 1 ? '1 card is waiting to be printed.' : `${waiting} cards are waiting to be printed.`;
  return hasPrintedToday
    ? 'Every card is printed. You can print today’s again.'
    : 'No cards are waiting to be printed.';
}

function RunTime({ time }: { time: string }): ReactNode {
  if (!useHydrated()) return <LocalDate time={time} className="text-soft" />;
  const format = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return (
    <time dateTime={time} className="text-soft">
      {new Date(time).toLocaleString('en-US', format)}
    </time>
  );
}
