import { measureAge, type Age } from '~/lib/dates/age';
import { isBefore, latestDay } from '~/lib/dates/partial-date';
import { plural } from '~/lib/text';

export interface Lifetime {
  birthDate: string | null;
  homecoming: string | null;
  passingDate: string | null;
  /** Given for a living pet. */
  today?: string | undefined;
}

/** The time since the birth, or else since the homecoming. Null outside the lifetime, and with neither date. */
export function ageOn(date: string, { birthDate, homecoming, passingDate, today }: Lifetime): Age | null {
  const start = birthDate ?? homecoming;
  if (!start || isBefore(date, start) || (passingDate && isBefore(passingDate, date))) return null;
  // A partial date that contains the passing date ("2024", for a pet that passed that January) must not give
  // an age greater than the age at passing. Nor may this year give a living pet an age that is still to come.
  const end = passingDate ?? today;
  return measureAge(start, date, latestDay(end?.startsWith(date) ? end : date));
}

/** "8 weeks old" or "11 years". With no birth date it counts from the homecoming, or else gives the year. */
export function ageLabel(date: string, lifetime: Lifetime): string {
  const { birthDate, passingDate } = lifetime;
  if (passingDate && isBefore(passingDate, date)) return 'In memory';
  const age = ageOn(date, lifetime);
  if (birthDate) return age ? sinceBirth(age) : 'Before it all';
  return age && age.count > 0 ? sinceHomecoming(age) : yearLabel(date);
}

export function yearLabel(date: string): string {
  return date.slice(0, 4);
}

function sinceBirth({ count, unit, isEstimate }: Age): string {
  if (count <= 0) return unit === 'year' ? 'Under a year old' : 'Newborn';
  const length = plural(count, unit);
  if (unit === 'year') return isEstimate ? `About ${length}` : length;
  return isEstimate ? `About ${length} old` : `${length} old`;
}

function sinceHomecoming({ count, unit, isEstimate }: Age): string {
  const length = plural(count, unit);
  return isEstimate ? `About ${length} together` : `${length} together`;
}
