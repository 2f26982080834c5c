import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { HowToFold } from '~/features/keepsakes/print/handover/how-to-fold';
import { formatTime } from '~/lib/dates/format-day';
import { Icon } from '~/ui/icon';
import { LocalDate, localDay, useLocalDay } from '~/ui/local-date';
import { useHydrated } from '~/ui/use-hydrated';
import { PaperField, PrintForm } from './print-form';
import { maxCardsInPdf, type PrintQueue } from './print-queue';

export function PrintPanel({ queue: { paper, waiting, toReplace, runs } }: { queue: PrintQueue }): ReactNode {
  const today = useLocalDay();
  const isAllPrinted =
    toReplace.length === 0 && runs.some(({ printedAt }) => localDay(new Date(printedAt)) === today);
  const summary = describeQueue(waiting, isAllPrinted);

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
        >{t`Print today’s cards`}</button>
        <PaperField paper={paper} />
      </div>
      <HowToFold className="mt-3 text-sm text-soft" />
      {toReplace.length > 0 && <CardsToReplace cards={toReplace} />}
      {runs.length > 0 && (
        <details className="group mt-2">
          <summary className="button-quiet -ms-3 list-none text-sm [&::-webkit-details-marker]:hidden">
            {t`Print an earlier PDF again`}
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
                  <span className="link">
                    {plural(count, { one: 'Print # card', other: 'Print # cards' })}
                  </span>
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

function CardsToReplace({ cards }: { cards: PrintQueue['toReplace'] }): ReactNode {
  return (
    <div className="mt-3 text-sm">
      <p>{t`After a change to this site’s settings, these cards are left out until you replace them:`}</p>
      <ul className="flex flex-wrap gap-x-3">
        {cards.map(({ id, petName }) => (
          <li key={id} className="min-w-0">
            <Link
              to={href('/practice/pages/:handoverId', { handoverId: id })}
              dir="auto"
              className="link flex min-h-11 min-w-11 items-center written"
            >
              {petName}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function describeQueue(waiting: number, isAllPrinted: boolean): string {
  if (waiting > maxCardsInPdf)
    return plural(
      { count: waiting },
      {
        other: `# cards are waiting to be printed. One PDF holds the newest ${maxCardsInPdf}, so print again for the rest.`,
      },
    );
  if (waiting > 0)
    return plural(
      { count: waiting },
      { one: '# card is waiting to be printed.', other: '# cards are waiting to be printed.' },
    );
  return isAllPrinted
    ? t`Every card is printed. You can print today’s again.`
    : t`No cards are waiting to be printed.`;
}

function RunTime({ time }: { time: string }): ReactNode {
  if (!useHydrated()) return <LocalDate time={time} className="text-soft" />;
  return (
    <time dateTime={time} className="text-soft">
      {formatTime(time, { month: 'short', day: 'numeric' })}
    </time>
  );
}
