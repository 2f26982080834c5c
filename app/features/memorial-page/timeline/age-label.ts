import { t } from '@lingui/core/macro';
import { measureAge, type Age } from '~/lib/dates/age';
import { describeAge, describeAgeAlone } from '~/lib/dates/describe-age';
import { formatYear, isBefore, latestDay } from '~/lib/dates/partial-date';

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
  if (passingDate && isBefore(passingDate, date))
    return t({ message: 'In memory', comment: 'On a timeline, over what came after the death' });
  const age = ageOn(date, lifetime);
  if (birthDate)
    return age
      ? sinceBirth(age)
      : t({ message: 'Before it all', comment: 'On a timeline, over what came before the birth' });
  return age && age.count > 0 ? sinceHomecoming(age) : formatYear(date);
}

function sinceBirth(length: Age): string {
  if (length.count <= 0)
    return length.unit === 'year'
      ? t({ message: 'Under a year old', comment: 'On a timeline, of a pet of either sex' })
      : t({ message: 'Newborn', comment: 'On a timeline, of a pet of either sex' });
  const age = describeAgeAlone(length);
  if (length.unit === 'year') return capitalize(age);
  return capitalize(
    t({
      message: `${age} old`,
      comment: 'On a timeline. The age is in the nominative: "8 weeks", "about 3 months".',
    }),
  );
}

function sinceHomecoming(length: Age): string {
  const age = describeAge(length);
  return capitalize(
    t({
      message: `${age} together`,
      comment:
        'On a timeline, the time since the pet came home. It is in the nominative: "2 years", "about 3 months".',
    }),
  );
}

function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
