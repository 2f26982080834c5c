import { formatDate } from '~/lib/dates/partial-date';
import { blankLife, type Life } from '../life/life';
import { fieldsFromLife, milestonesFromForm } from '../life/life-fields';
import type { Memorial, Pet, Phase } from '../memorial';
import { storedGender } from '../pets/gender';
import { petTypeLabel } from '../pets/pet-type-label';
import { defaultTheme } from '../themes';
import { allSectionsVisible, fieldsFromVisibility } from './section-visibility';

/**
 * The fields of the wizard and the edit form, exactly as typed. `checkFields` turns them into values.
 *
 * Spread this only under input that may lack a field, such as an old draft. A mapping from another type names
 * every field instead, so that it stops compiling when one is added.
 */
export const blankFields = {
  petName: '',
  petType: '',
  gender: '',
  stillWithUs: 'off',
  birthDate: '',
  passingDate: '',
  tribute: '',
  ...fieldsFromLife(blankLife),
  theme: defaultTheme as string,
  /** Empty in a draft, which is published in the language of its wizard. */
  language: '',
  privacy: 'public',
  guestPosts: '',
  customUrl: '',
  ...fieldsFromVisibility(allSectionsVisible),
  /**
   * The last URL that we suggested, and what it was made from. As long as `customUrl` equals the suggestion,
   * it is updated when the name changes.
   */
  suggestedUrl: '',
  suggestedFor: '',
  /** The phase that the draft was in when its privacy was chosen. Empty while it is Public by default. */
  privacyChosenFor: '',
  /** `letter` for a private page that is made in order to write one. */
  startsWith: '',
};

export type Fields = typeof blankFields;
export type FieldName = keyof Fields;
export type FieldErrors = Partial<Record<FieldName, string>>;

export const fieldNames = Object.keys(blankFields) as FieldName[];
export const dateFieldNames: FieldName[] = ['birthDate', 'passingDate', 'homecoming'];

/** A field that the form did not send keeps its value from `base`. */
export function fieldsFromForm(form: FormData | URLSearchParams, base: Fields): Fields {
  const fields = { ...base };
  for (const name of fieldNames) {
    const value = form.getAll(name).at(-1);
    if (typeof value === 'string') fields[name] = value.replaceAll('\r\n', '\n');
  }
  // Milestones are submitted as rows. Their JSON is always built here, never taken from the form.
  return { ...fields, milestones: milestonesFromForm(form) ?? base.milestones };
}

export function fieldsFromMemorial(
  memorial: Pet & Pick<Memorial, 'language' | 'privacy' | 'chosenGuestPosts' | 'customUrl' | 'shows'>,
  life: Life,
): Fields {
  return {
    petName: memorial.name,
    petType: petTypeLabel(memorial.species),
    gender: storedGender(memorial.gender) ?? '',
    stillWithUs: memorial.phase === 'living' ? 'on' : 'off',
    birthDate: memorial.birthDate ? formatDate(memorial.birthDate) : '',
    passingDate: memorial.passingDate ? formatDate(memorial.passingDate) : '',
    tribute: memorial.tribute,
    ...fieldsFromLife(life),
    theme: memorial.theme,
    language: memorial.language,
    privacy: memorial.privacy,
    guestPosts: memorial.chosenGuestPosts ?? '',
    customUrl: memorial.customUrl ?? '',
    ...fieldsFromVisibility(memorial.shows),
    suggestedUrl: '',
    suggestedFor: '',
    privacyChosenFor: '',
    startsWith: '',
  };
}

export function phaseOf({ stillWithUs }: Pick<Fields, 'stillWithUs'>): Phase {
  return stillWithUs === 'on' ? 'living' : 'memorial';
}

export function sameFields(a: Fields, b: Fields): boolean {
  return fieldNames.every((name) => a[name] === b[name]);
}
