import { guestPostChoices, isPrivacy, privacyDetails } from '~/features/memorials/access/privacy';
import { phaseOf, type FieldName, type Fields } from '~/features/memorials/fields/fields';
import { wallTitle } from '~/features/memorials/fields/section-visibility';
import { mapAnswerFields, milestoneLine, unpackMilestones } from '~/features/memorials/life/life-fields';
import { genericPrompt } from '~/features/memorials/life/generic-prompt';
import { readGender } from '~/features/memorials/pets/gender';
import { themeDetails } from '~/features/memorials/theme-details';
import { isTheme } from '~/features/memorials/themes';
import { isLanguage, languageNames } from '~/lib/language/languages';
import { fieldDetails } from '../fields/field-details';
import { genderLabel } from '../fields/gender-label';
import { guestPostWording } from '../fields/guest-posts-field';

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
  if (name === 'theme' && isTheme(value)) return themeDetails(value).label;
  if (name === 'privacy' && isPrivacy(value)) return privacyDetails(value).label;
  const guestPosts = name === 'guestPosts' && guestPostChoices.find((choice) => choice === value);
  if (guestPosts) return guestPostWording(phaseOf(fields))[guestPosts];
  return name === 'milestones' ? milestoneLines(value) : value;
}

function milestoneLines(packed: string): string {
  return unpackMilestones(packed).map(milestoneLine).join('\n');
}
