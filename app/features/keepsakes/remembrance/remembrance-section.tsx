import { t } from '@lingui/core/macro';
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

const barriers = (): Record<
  NonNullable<Remembrance['barrier']>,
  { text: string; link: string; to: string }
> => ({
  guest: {
    text: t`To have an email on the day, we need an address for you.`,
    link: t`Give an address`,
    to: '/recovery-link',
  },
  unconfirmed: {
    text: t`These emails begin once your address is confirmed.`,
    link: t`Your account`,
    to: '/account',
  },
  paused: {
    text: t`You have paused all email, so none will come for now.`,
    link: t`Your account`,
    to: '/account',
  },
});

export function RemembranceSection({ memorialId, remembrance }: Props): ReactNode {
  const { dates, barrier } = remembrance;
  return (
    <KeepsakeSection
      id="remembrance"
      title={t`Remembrance days`}
      summary={t`The page marks the birthday and the anniversary with one quiet line. We only remind you if you ask.`}
    >
      {(!dates.birthday || !dates.anniversary) && (
        <p>
          {t`Each needs a date with its day and month.`}{' '}
          <Link to={href('/memorial/:id/edit', { id: memorialId })} className="link">
            {t`Add the dates`}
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
            {t`Add to my calendar`}
          </a>
          {barrier && (
            <Alert tone="note">
              {`${barriers()[barrier].text} `}
              <Link to={barriers()[barrier].to} className="link">
                {barriers()[barrier].link}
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
        if (!date) return null;
        const day = formatDay(date, 'longMonthAndDay');
        const detail = date.endsWith('02-29')
          ? t`One short message each year, on the morning of ${{ date: day }}, or the 28th when there is no 29th.`
          : t`One short message each year, on the morning of ${{ date: day }}.`;
        return (
          <Choice
            key={occasion}
            type="checkbox"
            name={occasion}
            defaultChecked={asked[occasion]}
            label={
              occasion === 'birthday'
                ? t`Email me on the birthday`
                : t({ message: 'Email me on the anniversary', comment: 'Of the day that the pet died' })
            }
            detail={detail}
          />
        );
      })}
      <Field label={t`Your time zone`} error={fetcher.data}>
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
      <button className="button sm:justify-self-start">{t`Save reminders`}</button>
    </fetcher.Form>
  );
}
