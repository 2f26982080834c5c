import { phaseOf, type FieldName, type Fields } from '~/features/memorials/fields/fields';
import { wallTitles } from '~/features/memorials/fields/section-visibility';
import { mapAnswerFields, milestoneLine, unpackMilestones } from '~/features/memorials/life/life-fields';
import { genericPrompt } from '~/features/memorials/life/prompts';
import { fieldDetails } from '../fields/field-details';

const livingLabels: Partial<Record<FieldName, string>> = {
  ...mapAnswerFields((topic) => genericPrompt(topic, 'living')),
  showTributes: wallTitles.living,
};

/** The text of each named field under its label, ready to be read. A field without a label is skipped. */
export function labelFields(fields: Fields, names: FieldName[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const label =
        (phaseOf(fields) === 'living' ? livingLabels[name] : undefined) ?? fieldDetails[name].label;
      if (label === null) return [];
      return [[label, name === 'milestones' ? milestoneLines(fields.milestones) : fields[name]]];
    }),
  );
}

function milestoneLines(packed: string): string {
  return unpackMilestones(packed).map(milestoneLine).join('\n');
}
