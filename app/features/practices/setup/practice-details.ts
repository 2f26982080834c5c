import { plural, t } from '@lingui/core/macro';
import { maxNameLength as maxPetNameLength } from '~/features/memorials/fields/check-fields';
import { textOf } from '~/lib/form';
import { cleanLine, cleanText, countCharacters, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { formatNumber } from '~/lib/language/current-language';
import { fillWording, nameTag } from '../desk/page-fields';

export interface PracticeDetails {
  name: string;
  contact: string;
  wording: string;
}

export type DetailErrors = Partial<Record<keyof PracticeDetails, string>>;

export const detailLimits = { name: 80, contact: 120, wording: 1000 };

export function defaultWording(): string {
  return t({
    message: `We are so sorry that you have lost ${nameTag}. We made this page as a place for your photos and memories, whenever you are ready. There is no hurry. All of us are thinking of you.`,
    comment:
      'A practice’s sympathy card. nameTag later becomes any pet’s name, so nothing may depend on its gender or spelling',
  });
}

export function typedDetails(form: FormData): PracticeDetails {
  return { name: textOf(form, 'name'), contact: textOf(form, 'contact'), wording: textOf(form, 'wording') };
}

export function cleanDetails({ name, contact, wording }: PracticeDetails): PracticeDetails {
  return { name: cleanLine(name), contact: cleanLine(contact), wording: cleanText(wording) };
}

/** Null when there are none. */
export function detailErrors({ name, contact, wording }: PracticeDetails): DetailErrors | null {
  const errors = Object.entries({
    name: isBlank(name)
      ? t`Please enter the name of your practice.`
      : lengthError(name, detailLimits.name, (count) =>
          plural(count, { other: 'The name can be up to # characters.' }),
        ),
    contact: lengthError(contact, detailLimits.contact, (count) =>
      plural(count, { other: 'The contact line can be up to # characters.' }),
    ),
    wording:
      lengthError(wording, detailLimits.wording, (count) =>
        plural(count, { other: 'The wording can be up to # characters.' }),
      ) ?? filledWordingError(wording),
  }).filter(([, message]) => message);
  return errors.length > 0 ? Object.fromEntries(errors) : null;
}

/** The wording must make a note that fits, whatever the pet is called. */
function filledWordingError(wording: string): string | null {
  const filled = fillWording(wording, 'x'.repeat(maxPetNameLength));
  const excess = countCharacters(filled) - detailLimits.wording;
  if (excess <= 0) return null;
  return t`The wording can be up to 1,000 characters, and each ${nameTag} counts as ${{ nameLength: maxPetNameLength }}, to leave room for any name. Please shorten it by ${{ excess: formatNumber(excess) }}.`;
}
