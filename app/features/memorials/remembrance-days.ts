import { plural } from '~/lib/text';
import type { Pet } from './memorial';

export const occasions = ['birthday', 'anniversary'] as const;
export type Occasion = (typeof occasions)[number];

export type PetDates = Pick<Pet, 'name' | 'birthDate' | 'passingDate'>;

/** Null when the date is missing, or is only a year or a month. */
export function occasionDate(pet: PetDates, occasion: Occasion): string | null {
  const date = occasion === 'birthday' ? pet.birthDate : pet.passingDate;
  return date?.length === 10 ? date : null;
}

/**
 * The dates ('MM-DD') observed on `day`. In a year without February 29, that date is observed on the 28th.
 */
export function datesObservedOn(day: string): string[] {
  const isLeapYear = new Date(Date.UTC(Number(day.slice(0, 4)), 1, 29)).getUTCMonth() === 1;
  return day.endsWith('02-28') && !isLeapYear ? ['02-28', '02-29'] : [day.slice(5)];
}

/** A sentence for each occasion that falls on `day`. */
export function remembrancesOn(
  pet: PetDates,
  day: string,
  wanted: readonly Occasion[] = occasions,
): string[] {
  return wanted.flatMap((occasion) => {
    const date = occasionDate(pet, occasion);
    const years = Number(day.slice(0, 4)) - Number(date?.slice(0, 4));
    if (!date || years < 1 || !datesObservedOn(day).includes(date.slice(5))) return [];
    return occasion === 'birthday'
      ? `Today is ${pet.name}'s birthday.`
      : `Today we remember ${pet.name}, ${plural(years, 'year')} on.`;
  });
}
