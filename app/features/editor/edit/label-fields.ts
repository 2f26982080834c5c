import type { FieldName, Fields } from '~/features/memorials/fields/fields';
import { milestoneLine, unpackMilestones } from '~/features/memorials/life/life-fields';
import { fieldDetails } from '../fields/field-details';

/** The text of each named field under its label, ready to be read. A field without a label is skipped. */
export function labelFields(fields: Fields, names: FieldName[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const { label } = fieldDetails[name];
      if (label === null) return [];
      return [[label, name === 'milestones' ? milestoneLines(fields.milestones) : fields[name]]];
    }),
  );
}

function milestoneLines(packed: string): string {
  return unpackMilestones(packed).map(milestoneLine).join('\n');
}
