import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Icon } from '~/ui/icon';
import { addDays } from '../calendar-dates';
import { formatDay } from '~/lib/dates/format-day';
import { firstDate } from '../limits';
import { DayForm } from './day-form';
import { dayLink, todayLink } from './day-link';
import { StepLink } from './step-link';

/** Today, or the earlier day that was opened from the calendar. */
export function DayCard(props: ComponentProps<typeof DayForm>): ReactNode {
  const { date, today, view } = props;
  const title = useRef<HTMLHeadingElement>(null);
  const location = useLocation();
  const isToday = date === today.date;
  const isThisYear = date.slice(0, 4) === today.date.slice(0, 4);

  useEffect(() => {
    if (location.hash === '#day') title.current?.focus({ preventScroll: true });
  }, [location]);

  const step = (count: 1 | -1, label: string): ReactNode => (
    <StepLink
      to={dayLink(addDays(date, count), today.date)}
      replace={view.openDate !== null}
      {...{ count, label }}
    />
  );

  return (
    <section id="day" aria-labelledby="day-title" className="card p-5 max-sm:-mx-2 sm:p-8">
      <div className="mb-4 flex items-start justify-between">
        <h2 ref={title} id="day-title" tabIndex={-1} className="text-2xl">
          <span key={String(isToday)}>{isToday ? t`How is today?` : t`How was this day?`}</span>{' '}
          <time key={date} dateTime={date} className="mt-1 block font-sans text-base font-normal text-soft">
            {formatDay(date, isThisYear ? 'long' : 'full')}
          </time>
        </h2>
        <div className="-me-3 -mt-1.5 grid shrink-0 grid-cols-2">
          {date > firstDate ? step(-1, t`The day before`) : <span />}
          {isToday ? (
            <Icon name="right" className="size-6 place-self-center text-line" />
          ) : (
            step(1, t`The day after`)
          )}
        </div>
      </div>
      <DayForm {...props} />
      {!isToday && (
        <Link to={`${todayLink}#day`} className="link mt-1 inline-flex min-h-11 items-center">
          {t`Back to today`}
        </Link>
      )}
    </section>
  );
}
