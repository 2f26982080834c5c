import { plural, t } from '@lingui/core/macro';
import { checkFields, type MemorialValues } from '~/features/memorials/fields/check-fields';
import { blankFields } from '~/features/memorials/fields/fields';
import { handoverLimits } from '~/features/sharing/handover/handover-limits';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';

/** What staff give for a page, as typed. Dates are read as in any date field, and may be empty. */
export interface PageFields {
  petName: string;
  petType: string;
  passingDate: string;
  birthDate?: string;
  /** The family's. If it is empty, it is the one that the desk is in. */
  language?: string;
  note: string;
}

export type PageErrors = Partial<Record<keyof PageFields, string>>;

export interface CheckedPage {
  values: MemorialValues;
  note: string;
  errors: PageErrors;
  valid: boolean;
}

/** What staff type for the pet's name. It is the same in every language. */
export const nameTag = '{name}';

/** Puts the pet's name wherever the wording says `{name}`. Until there is a name, the wording stays as it is. */
export function fillWording(wording: string, petName: string): string {
  return isBlank(petName) ? wording : wording.replace(/\{\s*name\s*\}/gi, () => cleanLine(petName));
}

/** The rules of any memorial, and of a handover's note, in which `{name}` is filled in first. */
export function checkPageFields(fields: PageFields & { gender?: string }): CheckedPage {
  const { petName, petType, passingDate, birthDate = '', language = '', gender = '' } = fields;
  const checked = checkFields({
    ...blankFields,
    petName,
    petType,
    passingDate,
    birthDate,
    language,
    gender,
    privacy: 'private',
  });
  // A name that is refused anyway could make a note of many placeholders very large.
  const note = cleanText(checked.errors.petName ? fields.note : fillWording(fields.note, petName));
  const noteError = lengthError(note, handoverLimits.note, (count) =>
    plural(count, { other: 'The note can be up to # characters.' }),
  );
  const errors: PageErrors = {
    ...checked.errors,
    ...(isBlank(petName) && { petName: t`Please enter the pet’s name.` }),
    ...(noteError && { note: noteError }),
  };
  return { values: checked.values, note, errors, valid: Object.keys(errors).length === 0 };
}
