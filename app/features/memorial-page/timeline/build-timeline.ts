import { select, t } from '@lingui/core/macro';
import type { Life } from '~/features/memorials/life/life';
import type { Pet } from '~/features/memorials/memorial';
import { compareAges, monthsAfter, type Age } from '~/lib/dates/age';
import { earliestDay, formatYear, isBefore, latestDay } from '~/lib/dates/partial-date';
import { ageLabel, ageOn, type Lifetime } from './age-label';
import type { DatedPicture, TimelineEntry, TimelineEvent } from './timeline';

type Moment = Omit<TimelineEvent, 'label'> | { kind: 'pictures'; date: string; photo: DatedPicture };

/** Empty when it would only repeat the two dates under the pet's name. */
export function buildTimeline(
  {
    name: petName,
    gender,
    birthDate,
    passingDate,
  }: Pick<Pet, 'name' | 'gender' | 'birthDate' | 'passingDate'>,
  { homecoming, milestones }: Pick<Life, 'homecoming' | 'milestones'>,
  photos: DatedPicture[],
  today?: string,
): TimelineEntry[] {
  if (!homecoming && milestones.length === 0 && photos.length === 0) return [];
  const lifetime = { birthDate, homecoming, passingDate, today };

  // The sort is stable, so moments with the same sort time stay in this order.
  const moments: Moment[] = [
    ...event('birth', birthDate, select(gender, { other: `${petName} was born` })),
    ...event(
      'homecoming',
      homecoming,
      t({
        message: select(gender, { other: `${petName} came home` }),
        comment: 'The day that the pet joined the family',
      }),
    ),
    ...milestones.flatMap(({ date, title }) => event('milestone', date, title)),
    ...photos.map((photo): Moment => ({ kind: 'pictures', date: photo.dated, photo })),
    ...event(
      'passing',
      passingDate,
      t({
        message: select(gender, { other: `We said goodbye to ${petName}` }),
        comment: 'The day of the death',
      }),
    ),
  ].sort((a, b) => sortTimeOf(a, lifetime) - sortTimeOf(b, lifetime));

  const entries: TimelineEntry[] = [];
  const misfits = findMisfits(moments, lifetime);
  for (const moment of moments) {
    const label = misfits.has(moment) ? formatYear(moment.date) : labelOf(moment, lifetime);
    const last = entries.at(-1);
    if (moment.kind !== 'pictures') entries.push({ ...moment, label });
    else if (last?.kind === 'pictures' && last.label === label) last.photos.push(moment.photo);
    else entries.push({ kind: 'pictures', label, photos: [moment.photo] });
  }
  return entries;
}

function event(kind: TimelineEvent['kind'], date: string | null, title: string): Moment[] {
  return date ? [{ kind, date, title }] : [];
}

function labelOf({ kind, date }: Moment, lifetime: Lifetime): string {
  return kind === 'birth'
    ? t({ message: 'The beginning', comment: 'On a timeline, over the birth' })
    : ageLabel(date, lifetime);
}

/**
 * The moments whose estimated age would run backwards, because the homecoming or the passing decides where they
 * stand. They are given their year instead, which is all that is known for sure.
 */
function findMisfits(moments: Moment[], lifetime: Lifetime): Set<Moment> {
  const aged = moments.flatMap((moment) => {
    const age = moment.kind === 'birth' ? null : ageOn(moment.date, lifetime);
    return age && !isUnderAYear(age) ? [{ moment, age }] : [];
  });

  const misfits = new Set<Moment>();
  let oldest: Age | undefined;
  for (const [index, { moment, age }] of aged.entries()) {
    const isTooYoung = oldest !== undefined && compareAges(age, oldest) < 0;
    const isTooOld =
      moment.kind === 'homecoming' &&
      age.isEstimate &&
      aged.slice(index).some((later) => compareAges(later.age, age) < 0);
    if (isTooYoung || isTooOld) misfits.add(moment);
    else oldest = age;
  }
  return misfits;
}

/** This is a limit rather than an age, so it agrees with any number of weeks or months. */
function isUnderAYear({ count, unit }: Age): boolean {
  return unit === 'year' && count === 0;
}

/** Where its span allows, a partial date sorts after the birth and the homecoming, and before the passing. */
function sortTimeOf({ kind, date }: Moment, lifetime: Lifetime): number {
  const { birthDate, homecoming, passingDate } = lifetime;
  if (kind === 'birth') return startOf(date);
  if (kind === 'passing') return endOf(date);
  const floors = [birthDate, homecoming].flatMap((day) => (day && !isBefore(date, day) ? startOf(day) : []));
  const ceiling = passingDate && !isBefore(passingDate, date) ? endOf(passingDate) : Infinity;
  const own = kind === 'homecoming' ? startOf(date) : timeWithin(date, lifetime);
  return Math.min(Math.max(own, ...floors), ceiling);
}

/** A partial date stands on a day when the pet was the age that its label gives, and otherwise at its middle. */
function timeWithin(date: string, lifetime: Lifetime): number {
  const middle = (startOf(date) + endOf(date)) / 2;
  const start = lifetime.birthDate ?? lifetime.homecoming;
  const age = ageOn(date, lifetime);
  if (!start || !age?.isEstimate) return middle;
  if (isUnderAYear(age)) return endOf(date);
  if (age.unit === 'year') return Math.max(middle, startOf(monthsAfter(start, age.count * 12)));
  return Math.max(startOf(date), startOf(monthsAfter(start, age.count)));
}

function startOf(date: string): number {
  return Date.parse(earliestDay(date));
}

function endOf(date: string): number {
  return Date.parse(latestDay(date));
}
