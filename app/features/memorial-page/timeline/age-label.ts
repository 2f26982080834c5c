import { ageBetween } from '~/lib/dates/age';
import { isBefore, partsOf } from '~/lib/dates/partial-date';

export interface Lifetime {
  birthDate: string | null;
  homecoming: string | null;
  passingDate: string | null;
}

/** "8 weeks old" or "11 years". With no birth date it counts from the homecoming, or else gives the year. */
export function ageLabel(date: string, { birthDate, homecoming, passingDate }: Lifetime): string {
  if (passingDate && isBefore(passingDate, date)) return 'In memory';
  // A partial date that contains the passing date ("2024", for a pet that passed that January) must not give
  // an age greater than the age at passing.
  if (passingDate && date !== passingDate && passingDate.startsWith(date))
    return ageLabel(passingDate, { birthDate, homecoming, passingDate });
  if (birthDate) return sinceBirth(birthDate, date);
  const together = ageBetween(homecoming, date);
  return together ? capitalize(`${together} together`) : date.slice(0, 4);
}

function sinceBirth(birthDate: string, date: string): string {
  if (isBefore(date, birthDate)) return 'Before it all';
  const age = ageBetween(birthDate, date);
  if (age) return capitalize(age.includes('year') ? age : `${age} old`);
  return partsOf(birthDate).month && partsOf(date).month ? 'Newborn' : 'Under a year old';
}

function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
