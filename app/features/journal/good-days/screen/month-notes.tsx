import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { formatDay } from '~/lib/dates/format-day';
import { moodLabels } from '../good-days';
import { daysWithWords, type Person } from '../people';
import { MoodMark } from './mood-mark';
import { thingLabel } from '../things/thing-label';

/** Each day that has a note or ticks, newest first. */
export function MonthNotes({ people }: { people: Person[] }): ReactNode {
  const entries = daysWithWords(people);
  if (entries.length === 0) return null;
  return (
    <section aria-labelledby="notes-title" className="sm:px-8">
      <h2 id="notes-title" className="text-2xl">
        {t`Notes`}
      </h2>
      {[...new Set(entries.map(({ day }) => day.date))].map((date) => (
        <div key={date} className="mt-4 grid grid-cols-1 gap-3 border-t border-line pt-4">
          <h3 className="text-lg">{formatDay(date, 'long')}</h3>
          {entries
            .filter(({ day }) => day.date === date)
            .map(({ person, day: { mood, note, ticks } }) => (
              <div key={person.id} className="flex gap-3">
                <MoodMark mood={mood} className="size-7" />
                <div className="min-w-0 flex-1">
                  <p className="flex flex-wrap items-baseline gap-x-2">
                    <bdi className="min-w-0 font-semibold wrap-anywhere">{person.name}</bdi>{' '}
                    {mood && (
                      <span key={mood} className="text-sm text-soft">
                        {moodLabels()[mood]}
                      </span>
                    )}
                  </p>
                  {note && (
                    <p key={note} dir="auto" className="written">
                      {note}
                    </p>
                  )}
                  {ticks.length > 0 && (
                    <ul
                      aria-label={t({
                        message: 'Checked',
                        comment: 'Names the list of things that were checked off on a day',
                      })}
                      className="flex flex-wrap gap-x-3 text-sm text-soft"
                    >
                      {ticks.map((label) => (
                        <li key={label} className="flex min-w-0 gap-1">
                          <Icon name="check" className="mt-1 size-4 text-accent" />
                          <bdi className="min-w-0 wrap-anywhere">{thingLabel(label)}</bdi>
                        </li>
                      ))}
                    </ul>
                  )}
                </div>
              </div>
            ))}
        </div>
      ))}
    </section>
  );
}
