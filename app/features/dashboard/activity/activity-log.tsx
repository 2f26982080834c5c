import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { formatDate } from '~/lib/dates/partial-date';
import { useHydrated } from '~/ui/use-hydrated';
import { OlderLink } from '../dashboard-subpage';
import { dashboardWording } from '../dashboard-wording';
import { groupByDay, type Activity, type ActivityDay } from './activity';
import { ActivityLine } from './activity-line';

const recentLines = 8;

interface Props {
  activity: Activity;
  phase: Phase;
}

export function RecentActivity({ activity, phase }: Props): ReactNode {
  const { days, older } = useDays(activity);
  const shown = new Set(days.flatMap((day) => day.entries).slice(0, recentLines));
  const recent = days
    .map(({ date, entries }) => ({ date, entries: entries.filter((entry) => shown.has(entry)) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <>
      <Days days={recent} phase={phase} heading="h3" />
      {(older !== null || shown.size === recentLines) && (
        <Link to="/dashboard/activity" className="button-outline mt-5">
          {t`See all activity`}
        </Link>
      )}
    </>
  );
}

export function ActivityLog({ activity, phase }: Props): ReactNode {
  const { days, older } = useDays(activity);
  return (
    <>
      <Days days={days} phase={phase} heading="h2" />
      <OlderLink older={older}>{t`Earlier activity`}</OlderLink>
    </>
  );
}

/** Groups by UTC day on the server, and by the reader's time zone after hydration. */
function useDays(activity: Activity): ReturnType<typeof groupByDay> {
  const hydrated = useHydrated();
  return groupByDay(activity, (time) => (hydrated ? new Date(time).getTimezoneOffset() : 0));
}

function Days({
  days,
  phase,
  heading: Heading,
}: {
  days: ActivityDay[];
  phase: Phase;
  heading: 'h2' | 'h3';
}): ReactNode {
  if (days.length === 0) {
    return <p className="card p-5 text-soft sm:px-7">{dashboardWording(phase).noActivity}</p>;
  }
  return (
    <div className="card divide-y divide-line">
      {days.map(({ date, entries }) => (
        <div key={date} className="p-5 sm:px-7">
          <Heading className="font-sans text-sm font-semibold text-soft">{formatDate(date)}</Heading>
          <ul className="mt-3 grid grid-cols-1 gap-4">
            {entries.map((entry) => (
              <ActivityLine key={entry.id} entry={entry} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
