import { findPetType } from '~/features/memorials/pets/pet-types';

export const vetSignsTitle = 'When to call the vet right away';

const vetSigns = [
  'Labored breathing',
  'Collapse or sudden weakness',
  'A seizure',
  'Bleeding that will not stop',
  'A swollen, hard belly',
  'Retching that brings nothing up',
  'Heavy vomiting or diarrhea',
  'Trouble urinating',
  'Poisoning or a serious injury',
  'Obvious pain',
];

const twelveHourSign = 'For a rabbit or a guinea pig, twelve hours without eating or without droppings';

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

/** Every pet's list has the twelve-hour sign, since the type may be missing or misspelled. It leads when it surely applies. */
export function vetSignsFor(species: string): string[] {
  const applies = ['rabbit', 'guinea pig'].includes(findPetType(species)?.value ?? '');
  return applies ? [twelveHourSign, ...vetSigns] : [...vetSigns, twelveHourSign];
}
