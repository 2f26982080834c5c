import { ageBetween } from '~/lib/dates/age';
import { formatDate } from '~/lib/dates/partial-date';
import type { Pet } from '../memorial';

type Dates = Pick<Pet, 'birthDate' | 'passingDate'>;

export function lifeDates({ birthDate, passingDate }: Dates): string | null {
  if (birthDate && passingDate) return `${formatDate(birthDate)} – ${formatDate(passingDate)}`;
  if (birthDate) return `Born ${formatDate(birthDate)}`;
  return passingDate && `Passed ${formatDate(passingDate)}`;
}

export function lifespan({ birthDate, passingDate }: Dates): string | null {
  return birthDate && passingDate ? ageBetween(birthDate, passingDate) : null;
}
