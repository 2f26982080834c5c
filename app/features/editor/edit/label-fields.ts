import { phaseOf, type FieldName, type Fields } from '~/features/memorials/fields/fields';
import { wallTitle } from '~/features/memorials/fields/section-visibility';
import { mapAnswerFields, milestoneLine, unpackMilestones } from '~/features/memorials/life/life-fields';
import { genericPrompt } from '~/features/memorials/life/generic-prompt';
import { readGender } from '~/features/memorials/pets/gender';
import { isLanguage, languageNames } from '~/lib/language/languages';
import { fieldDetails } from '../fields/field-details';
import { genderLabel } from '../fields/gender-label';

function livingLabels(): Partial<Record<FieldName, string>> {
  return {
    ...mapAnswerFields((topic) => genericPrompt(topic, 'living')),
    showTributes: wallTitle('living'),
  };
}

/** The text of each named field under its label, ready to be read. A field without a label is skipped. */
export function labelFields(fields: Fields, names: FieldName[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const label =
        (phaseOf(fields) === 'living' ? livingLabels()[name] : undefined) ?? fieldDetails[name].label?.();
      if (label === undefined) return [];
      return [[label, readableValue(fields, name)]];
    }),
  );
}

function readableValue(fields: Fields, name: FieldName): string {
  const value = fields[name];
  if (name === 'gender') return genderLabel(readGender(value));
  if (name === 'language' && isLanguage(value)) return languageNames[value];
  return name === 'milestones' ? milestoneLines(value) : value;
}

function milestoneLines(packed: string): string {
  return unpackMilestones(packed).map(milestoneLine).join('\n');
}
