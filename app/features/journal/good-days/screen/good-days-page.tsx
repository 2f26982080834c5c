import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SceneStrip } from '~/features/memorials/scene-strip';
import { BackLink } from '~/ui/back-link';
import { Icon } from '~/ui/icon';
import { monthOf } from '../calendar-dates';
import type { GoodDaysView, RefusedForm } from '../good-days-view';
import { firstDate } from '../limits';
import { namePeople } from '../people';
import { vetSignsTitle } from '../vet-signs';
import { DayCard } from './day-card';
import { EraseSection } from './erase-section';
import { MonthCard } from './month-card';
import { MonthNotes } from './month-notes';
import { UnsavedAlert } from './unsaved-alert';
import { useFreshView } from './use-fresh-view';
import { useMyDays } from './use-my-days';
import { useToday } from './use-today';
import { VetSignsSection } from './vet-signs-section';

interface Props {
  view: GoodDaysView;
  refused: RefusedForm | undefined;
  /** Printing belongs to a later feature. `until` is the last date that it offers. */
  printSection: (until: string) => ReactNode;
}

export function GoodDaysPage({ view, refused, printSection }: Props): ReactNode {
  const { pet, openDate, markedWeeks, firstMarked, viewer } = view;
  const today = useToday(view.today);
  const myDays = useMyDays(view);
  useFreshView(view, today.date, myDays);

  const isLiving = view.pagePhase === 'living';
  const refusedDay = refused?.part === 'day' ? refused : undefined;
  const date = openDate && openDate < today.date ? openDate : today.date;
  const month = view.month ?? monthOf(today.date);
  const lastMarked = markedWeeks.at(-1) ?? today.date;
  const lastDate = isLiving && today.date > lastMarked ? today.date : lastMarked;
  const people = namePeople(
    myDays.calendars,
    t({ message: 'You', comment: 'In place of the reader’s own name' }),
  );
  const inMonth = people
    .map((person) => ({ ...person, days: person.days.filter((day) => monthOf(day.date) === month) }))
    .filter(({ days }) => days.length > 0);

  return (
    <>
      <SceneStrip theme={view.pageTheme} />
      <div
        className={clsx('grid grid-cols-1 gap-5 pt-2', isLiving ? 'page max-lg:max-w-3xl' : 'page-narrow')}
      >
        <div>
          <BackLink to={view.viewPath}>{pet.name}</BackLink>
          <h1 className="title">
            {t({
              message: 'Good days',
              comment: 'The name of a calendar of how an old or ill pet’s days went',
            })}
          </h1>
          <p className="mt-1 flex gap-2 text-sm text-soft">
            <Icon name="lock" className="mt-0.5 size-5" />
            <span>{t`Any other owners see your days and notes here. Visitors never do.`}</span>
          </p>
        </div>
        {Object.keys(myDays.failures)
          .filter((failed) => !isLiving || failed !== date)
          .map((failed) => (
            <UnsavedAlert key={failed} date={failed} myDays={myDays} showsNote />
          ))}
        <div
          className={clsx(
            'grid grid-cols-1 items-start gap-x-8 gap-y-6',
            isLiving && 'lg:grid-cols-2 lg:grid-rows-[auto_1fr]',
          )}
        >
          {isLiving && (
            <div>
              <DayCard view={view} date={date} today={today} myDays={myDays} refused={refusedDay} />
              <p className="mt-1 flex flex-wrap justify-center gap-x-6">
                <a href="#vet" className="link-faint">
                  {vetSignsTitle()}
                </a>
                <a href="#print" className="link-faint lg:hidden">
                  {t({ message: 'Print', comment: 'Verb' })}
                </a>
              </p>
            </div>
          )}
          <div className="grid grid-cols-1 gap-8 lg:row-span-2">
            <MonthCard
              month={month}
              people={inMonth}
              today={isLiving ? today.date : null}
              openDate={openDate}
              firstMonth={monthOf((isLiving ? null : firstMarked) ?? firstDate)}
              lastMonth={monthOf(lastDate)}
            />
            <MonthNotes people={inMonth} />
          </div>
          <div className="grid grid-cols-1 gap-6">
            {printSection(lastDate)}
            {isLiving && <VetSignsSection species={pet.species} />}
            {isLiving && !viewer.firstName && people.some(({ isMine }) => !isMine) && (
              <Link to="/account" className="link-faint">
                {t`Add your name, so that the others know which days are yours`}
              </Link>
            )}
            <EraseSection
              people={people.filter(({ id }) => view.calendars.some((one) => one.id === id && one.canErase))}
              problem={refused?.part === 'erase' ? refused.message : undefined}
              onEraseMine={() => {
                for (const unsent of Object.keys(myDays.unsent)) myDays.outbox.discard(unsent);
              }}
            />
          </div>
        </div>
      </div>
    </>
  );
}
