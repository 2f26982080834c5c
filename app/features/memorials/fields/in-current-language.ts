import { formatDate } from '~/lib/dates/partial-date';
import { readDate } from '~/lib/dates/read-date';
import { packMilestones, unpackMilestones } from '../life/life-fields';
import { petTypeLabel } from '../pets/pet-type-label';
import { readPetType } from '../pets/read-pet-type';
import { dateFieldNames, type Fields } from './fields';

/** Fields are compared as text, so those that a form showed in another language are reworded first. */
export function fieldsInCurrentLanguage(shown: Fields): Fields {
  const milestones = unpackMilestones(shown.milestones).map((row) => ({
    ...row,
    date: rewordDate(row.date),
  }));
  const fields = { ...shown, petType: rewordPetType(shown.petType), milestones: packMilestones(milestones) };
  for (const name of dateFieldNames) fields[name] = rewordDate(shown[name]);
  return fields;
}

export function rewordDate(text: string): string {
  const reading = readDate(text);
  return reading.kind === 'date' ? formatDate(reading.date) : text;
}

export function rewordPetType(text: string): string {
  const type = readPetType(text);
  return type ? petTypeLabel(type.value) : text;
}
