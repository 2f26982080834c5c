import { select, t } from '@lingui/core/macro';
import { ageBetween, type Age } from '~/lib/dates/age';
import { formatDate } from '~/lib/dates/partial-date';
import type { Pet } from '../memorial';

type Dates = Pick<Pet, 'birthDate' | 'passingDate'>;

/** A living pet has no passing date, so its line is at most "Born …". */
export function lifeDates({
  birthDate,
  passingDate,
  gender = 'neither',
}: Dates & Partial<Pick<Pet, 'gender'>>): string | null {
  if (birthDate && passingDate) return `${formatDate(birthDate)} – ${formatDate(passingDate)}`;
  const known = birthDate || passingDate;
  if (!known) return null;
  const date = formatDate(known);
  if (birthDate)
    return t({
      message: select(gender, { other: `Born ${date}` }),
      comment:
        'Under the pet’s name. The date may be a day, a month or only a year, so use no preposition that fits just one.',
    });
  return t({
    message: select(gender, { other: `Passed ${date}` }),
    comment:
      'Under the pet’s name. The date may be a day, a month or only a year, so use no preposition that fits just one.',
  });
}

/** The age at the passing, or for a living pet on `today`. What is kept for years, such as a print, gives no `today`. */
export function ageOf(pet: Dates & Pick<Pet, 'phase'>, today?: string): Age | null {
  return ageBetween(pet.birthDate, pet.phase === 'living' ? today : pet.passingDate);
}
