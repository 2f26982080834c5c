import { plural, select, t } from '@lingui/core/macro';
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
  pet: PetDates & Pick<Pet, 'gender'>,
  day: string,
  wanted: readonly Occasion[] = occasions,
): string[] {
  const { name: petName, gender } = pet;
  return wanted.flatMap((occasion) => {
    const date = occasionDate(pet, occasion);
    const years = Number(day.slice(0, 4)) - Number(date?.slice(0, 4));
    if (!date || years < 1 || !datesObservedOn(day).includes(date.slice(5))) return [];
    return occasion === 'birthday'
      ? t({
          message: select(gender, { other: `Today is ${petName}'s birthday.` }),
          comment: 'The pet may be living, or may have died',
        })
      : t({
          message: select(gender, {
            other: plural(years, {
              one: `Today we remember ${petName}, # year on.`,
              other: `Today we remember ${petName}, # years on.`,
            }),
          }),
          comment: 'On the anniversary of the death',
        });
  });
}
