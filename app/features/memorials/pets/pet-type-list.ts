import { currentLocale } from '~/lib/language/current-language';
import { petTypeLabel } from './pet-type-label';
import { petTypes, type PetType } from './pet-types';

const commonTypes = ['dog', 'cat', 'rabbit', 'bird', 'horse', 'guinea pig', 'hamster', 'fish (freshwater)'];

/** What is offered before anything is typed: the common types, then the rest by their labels, then Other. */
export function petTypeList(): PetType[] {
  const collator = new Intl.Collator(currentLocale());
  return [...petTypes].sort(
    (a, b) => placeOf(a) - placeOf(b) || collator.compare(petTypeLabel(a.value), petTypeLabel(b.value)),
  );
}

export function isCommonPetType({ value }: PetType): boolean {
  return commonTypes.includes(value);
}

function placeOf(type: PetType): number {
  if (isCommonPetType(type)) return commonTypes.indexOf(type.value);
  return commonTypes.length + (type.value === 'other' ? 1 : 0);
}
