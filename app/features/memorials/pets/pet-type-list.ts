import { petTypes, type PetType } from './pet-types';

const commonLabels = ['Dog', 'Cat', 'Rabbit', 'Bird', 'Horse', 'Guinea Pig', 'Hamster', 'Fish (Freshwater)'];

/** What is offered before anything is typed: the common types, then the rest by name, then Other. */
export const petTypeList: PetType[] = [...petTypes].sort(
  (a, b) => placeOf(a) - placeOf(b) || a.label.localeCompare(b.label, 'en'),
);

export function isCommonPetType({ label }: PetType): boolean {
  return commonLabels.includes(label);
}

function placeOf(type: PetType): number {
  if (isCommonPetType(type)) return commonLabels.indexOf(type.label);
  return commonLabels.length + (type.value === 'other' ? 1 : 0);
}
