import { textOf } from '~/lib/form';
import { cleanLine, isBlank } from '~/lib/text';
import type { PageErrors, PageFields } from '../page-fields';

/** What the form for a new page, and the one that corrects a page, both send besides a photo. */
export interface PageFormValues extends Required<PageFields> {
  /** `on` to remove the saved photo. */
  removePhoto: string;
  /** For a new page, what stops the form from making two. For a correction, what the page was when it was begun. */
  key: string;
}

/** Why nothing was saved. */
export interface PageFormFailure {
  sent: PageFormValues;
  errors?: PageErrors & { photo?: string };
  problem?: string;
  /** What a colleague has saved meanwhile, in the fields that this person changed too. */
  conflicts?: Partial<Record<keyof PageFields | 'photo', string>>;
}

export type PageFormReply = { savedId: string; failure?: never } | { failure: PageFormFailure };

export function readPageForm(form: FormData): PageFormValues {
  return {
    petName: textOf(form, 'petName'),
    // Without scripts, both a button and the list after it can be chosen.
    petType:
      form
        .getAll('petType')
        .filter((type): type is string => typeof type === 'string' && type !== '')
        .pop() ?? '',
    passingDate: textOf(form, 'passingDate'),
    birthDate: textOf(form, 'birthDate'),
    language: textOf(form, 'language'),
    note: textOf(form, 'note').replaceAll('\r\n', '\n'),
    removePhoto: textOf(form, 'removePhoto'),
    key: textOf(form, 'key'),
  };
}

/** The reverse of `fillWording`, so that a note goes on following the name after it is edited. */
export function wordingFromNote(note: string, petName: string): string {
  if (isBlank(petName)) return note;
  const name = cleanLine(petName).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return note.replace(new RegExp(`(^|[^\\p{L}\\p{N}])${name}(?![\\p{L}\\p{N}])`, 'gu'), '$1{name}');
}
