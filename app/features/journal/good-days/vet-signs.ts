import { t } from '@lingui/core/macro';
import { findPetType } from '~/features/memorials/pets/pet-types';

export const vetSignsTitle = (): string => t`When to call the vet right away`;

const vetSigns = (): string[] => [
  t`Labored breathing`,
  t`Collapse or sudden weakness`,
  t`A seizure`,
  t`Bleeding that will not stop`,
  t`A swollen, hard belly`,
  t`Retching that brings nothing up`,
  t`Heavy vomiting or diarrhea`,
  t`Trouble urinating`,
  t`Poisoning or a serious injury`,
  t`Obvious pain`,
];

/* eslint-disable lingui/no-unlocalized-strings -- Names of clinics. */
export const vetSignSources = [
  {
    name: 'University of Missouri Veterinary Health Center',
    url: 'https://vhc.missouri.edu/veterinary-health-center-kansas-city/recognizing-a-medical-emergency-in-small-animals',
  },
  { name: 'NAZ Pet Emergency', url: 'https://nazpetemergency.com/common-pet-emergencies.html' },
  {
    name: 'Melbourne Rabbit Clinic',
    url: 'https://melbournerabbitclinic.com/gut-stasis-in-rabbits-and-guinea-pigs',
  },
];
/* eslint-enable lingui/no-unlocalized-strings */

/** Every pet's list has the twelve-hour sign, since the type may be missing or misspelled. It leads when it surely applies. */
export function vetSignsFor(species: string): string[] {
  const twelveHourSign = t`For a rabbit or a guinea pig, twelve hours without eating or without droppings`;
  const applies = ['rabbit', 'guinea pig'].includes(findPetType(species)?.value ?? '');
  return applies ? [twelveHourSign, ...vetSigns()] : [...vetSigns(), twelveHourSign];
}
