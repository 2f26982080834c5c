import type { ReactNode } from 'react';
import { href, Link, useFetcher } from 'react-router';
import { occasions } from '~/features/memorials/remembrance-days';
import type { Remembrance } from '~/features/notifications/reminders/reminders.server';
import { formatDay } from '~/lib/dates/format-day';
import { Alert } from '~/ui/alert';
import { Choice } from '~/ui/choice';
import { Field } from '~/ui/field';
import { useHydrated } from '~/ui/use-hydrated';
import { KeepsakeSection } from '../keepsake-section';

interface Props {
  memorialId: string;
  remembrance: Remembrance;
}

const barriers = {
  guest: {
    text: 'To have an email on the day, we need an address for you.',
    link: 'Give an address',
    to: '/recovery-link',
  },
  unconfirmed: {
    text: 'These emails begin once your address is confirmed.',
    link: 'Your account',
    to: '/account',
  },
  paused: {
    text: 'You have paused all email, so none will come for now.',
    link: 'Your account',
    to: '/account',
  },
};

export function RemembranceSection({ memorialId, remembrance }: Props): ReactNode {
  const { dates, barrier } = remembrance;
  return (
    <KeepsakeSection
      id="remembrance"
      title="Remembrance days"
      summary="The page marks the birthday and the anniversary with one quiet line. We only remind you if you ask."
    >
      {(!dates.birthday || !dates.anniversary) && (
        <p>
          Each needs a date with its day and month.{' '}
          <Link to={href('/memorial/:id/edit', { id: memorialId })} className="link">
            Add the dates
          </Link>
        </p>
      )}
      {(dates.birthday ?? dates.anniversary) && (
        <>
          <a
            href={href('/memorial/:id/remembrance.ics', { id: memorialId })}
            download
            className="button-outline sm:justify-self-start"
          >
            Add to my calendar
          </a>
          {barrier && (
            <Alert tone="note">
              {`${barriers[barrier].text} `}
              <Link to={barriers[barrier].to} className="link">
                {barriers[barrier].link}
              </Link>
            </Alert>
          )}
          {barrier !== 'guest' && <ReminderForm memorialId={memorialId} remembrance={remembrance} />}
        </>
      )}
    </KeepsakeSection>
  );
}

function ReminderForm({ memorialId, remembrance: { dates, asked, timeZone, timeZones } }: Props): ReactNode {
  const fetcher = useFetcher<string>();
  const browserZone = useHydrated() ? Intl.DateTimeFormat().resolvedOptions().timeZone : '';
  const zone = timeZone ?? browserZone;

  return (
    <fetcher.Form
      method="post"
      action={href('/memorial/:id/reminders', { id: memorialId })}
      preventScrollReset
      className="grid grid-cols-1 gap-3 border-t border-line pt-5"
    >
      {occasions.map((occasion) => {
        const date = dates[occasion];
        const day = date && formatDay(date, 'longMonthAndDay');
        const detail = `One short message each year, on the morning of ${day ?? ''}${date?.endsWith('02-29') ? ', or the 28th when there is no 29th' : ''}.`;
        return (
          day && (
            <Choice
              key={occasion}
              type="checkbox"
              name={occasion}
              defaultChecked={asked[occasion]}
              label={`Email me on the ${occasion}`}
              detail={detail}
            />
          )
        );
      })}
      <Field label="Your time zone" error={fetcher.data}>
        {(control) => (
          <select key={zone} name="timeZone" required defaultValue={zone} className="input" {...control}>
            {[...new Set([zone, ...timeZones])].map((name) => (
              <option key={name} value={name}>
                {name.replaceAll('_', ' ')}
              </option>
            ))}
          </select>
        )}
      </Field>
      <button className="button sm:justify-self-start">Save reminders</button>
    </fetcher.Form>
  );
}
