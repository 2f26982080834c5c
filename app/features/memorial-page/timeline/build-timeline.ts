import type { Life } from '~/features/memorials/life/life';
import type { Pet } from '~/features/memorials/memorial';
import { earliestDay, isBefore, latestDay } from '~/lib/dates/partial-date';
import { ageLabel, type Lifetime } from './age-label';
import type { DatedPicture, TimelineEntry, TimelineEvent } from './timeline';

type Moment = Omit<TimelineEvent, 'label'> | { kind: 'pictures'; date: string; photo: DatedPicture };

/** Empty when it would only repeat the two dates under the pet's name. */
export function buildTimeline(
  { name, birthDate, passingDate }: Pick<Pet, 'name' | 'birthDate' | 'passingDate'>,
  { homecoming, milestones }: Pick<Life, 'homecoming' | 'milestones'>,
  photos: DatedPicture[],
): TimelineEntry[] {
  if (!homecoming && milestones.length === 0 && photos.length === 0) return [];
  const lifetime = { birthDate, homecoming, passingDate };

  // The sort is stable, so moments with the same sort time stay in this order.
  const moments: Moment[] = [
    ...event('birth', birthDate, `${name} was born`),
    ...event('homecoming', homecoming, `${name} came home`),
    ...milestones.flatMap(({ date, title }) => event('milestone', date, title)),
    ...photos.map((photo): Moment => ({ kind: 'pictures', date: photo.dated, photo })),
    ...event('passing', passingDate, `We said goodbye to ${name}`),
  ].sort((a, b) => sortTimeOf(a, lifetime) - sortTimeOf(b, lifetime));

  const entries: TimelineEntry[] = [];
  for (const moment of moments) {
    const label = moment.kind === 'birth' ? 'The beginning' : ageLabel(moment.date, lifetime);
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

/**
 * A partial date sorts at the middle of its span, which is also how its age is estimated. Where the span
 * allows, it still sorts after the birth and the homecoming, and before the passing.
 */
function sortTimeOf({ kind, date }: Moment, { birthDate, homecoming, passingDate }: Lifetime): number {
  if (kind === 'birth') return startOf(date);
  if (kind === 'passing') return endOf(date);
  const floors = [birthDate, homecoming].flatMap((day) => (day && !isBefore(date, day) ? startOf(day) : []));
  const ceiling = passingDate && !isBefore(passingDate, date) ? endOf(passingDate) : Infinity;
  const own = kind === 'homecoming' ? startOf(date) : (startOf(date) + endOf(date)) / 2;
  return Math.min(Math.max(own, ...floors), ceiling);
}

function startOf(date: string): number {
  return Date.parse(earliestDay(date));
}

function endOf(date: string): number {
  return Date.parse(latestDay(date));
}
