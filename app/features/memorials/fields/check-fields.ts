import { plural, t } from '@lingui/core/macro';
import { isBefore } from '~/lib/dates/partial-date';
import { currentLanguage } from '~/lib/language/current-language';
import { isLanguage, type Language } from '~/lib/language/languages';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { guestPostChoices, isPrivacy, type GuestPosts, type Privacy } from '../access/privacy';
import { checkLife, type Problem } from '../life/check-life';
import type { Life } from '../life/life';
import type { Pet, Phase } from '../memorial';
import { readGender } from '../pets/gender';
import { readPetType } from '../pets/read-pet-type';
import { defaultTheme, isTheme } from '../themes';
import { normalizeSlug, urlProblem } from '../urls/custom-url';
import { checkDate } from './check-date';
import { phaseOf, type FieldErrors, type FieldName, type Fields } from './fields';
import { mapSectionFields, visibilityFromFields, type SectionVisibility } from './section-visibility';

export const maxNameLength = 80;
export const maxTributeLength = 1000;

export function passingBeforeBirthMessage(): string {
  return t`The passing date is before the birth date. Please check both.`;
}

export function urlTakenMessage(): string {
  return t`This URL is already taken. Please choose another one.`;
}

function noPrivacyMessage(phase: Phase): string {
  return {
    living: t`Please choose who can see this page.`,
    memorial: t`Please choose who can see this memorial.`,
  }[phase];
}

export interface MemorialValues extends Pet {
  language: Language;
  privacy: Privacy;
  guestPosts: GuestPosts | null;
  customUrl: string | null;
  shows: SectionVisibility;
  life: Life;
}

export interface CheckedFields {
  /**
   * A best-effort parse of what was typed. Good enough for a preview; only stored when there are no errors.
   */
  values: MemorialValues;
  errors: FieldErrors;
  valid: boolean;
}

/** Validates the fields. The same rules run in the browser as people type, and again on the server. */
export function checkFields(fields: Fields, now = new Date()): CheckedFields {
  const birth = checkDate(fields.birthDate, now);
  const phase = phaseOf(fields);
  const passing = checkDate(phase === 'living' ? '' : fields.passingDate, now);
  const url = normalizeSlug(fields.customUrl.trim());
  const written = checkLife(fields, { birthDate: birth.date, passingDate: passing.date }, now);
  const values: MemorialValues = {
    name: cleanLine(fields.petName),
    species: isBlank(fields.petType) ? '' : (readPetType(fields.petType)?.value ?? 'other'),
    gender: readGender(fields.gender),
    phase,
    birthDate: birth.date,
    passingDate: passing.date,
    tribute: cleanText(fields.tribute),
    life: written.life,
    theme: isTheme(fields.theme) ? fields.theme : defaultTheme,
    language: isLanguage(fields.language) ? fields.language : currentLanguage(),
    privacy: isPrivacy(fields.privacy) ? fields.privacy : 'private',
    guestPosts: guestPostChoices.find((choice) => choice === fields.guestPosts) ?? null,
    customUrl: url || null,
    shows: visibilityFromFields(fields),
  };

  const backwards = birth.date && passing.date && isBefore(passing.date, birth.date);
  const problems: Record<FieldName, Problem> = {
    petName: isBlank(values.name)
      ? t`Please enter your pet's name.`
      : lengthError(values.name, maxNameLength, (count) =>
          plural(count, { other: 'The name can be up to # characters.' }),
        ),
    birthDate: birth.problem,
    passingDate: backwards ? passingBeforeBirthMessage() : passing.problem,
    tribute: lengthError(values.tribute, maxTributeLength, (count) =>
      plural(count, { other: 'The tribute can be up to # characters.' }),
    ),
    ...written.problems,
    theme: isTheme(fields.theme) ? null : t`Please choose one of the themes.`,
    privacy: isPrivacy(fields.privacy) ? null : noPrivacyMessage(phase),
    customUrl: urlProblem(url),
    // Any text is accepted in these, because it is read as one of a few choices or is not published.
    petType: null,
    gender: null,
    language: null,
    stillWithUs: null,
    guestPosts: null,
    ...mapSectionFields(() => null),
    suggestedUrl: null,
    suggestedFor: null,
    privacyChosenFor: null,
    startsWith: null,
  };
  const errors: FieldErrors = Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem));
  return { values, errors, valid: Object.keys(errors).length === 0 };
}
