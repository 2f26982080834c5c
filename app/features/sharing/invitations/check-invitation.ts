import { plural, t } from '@lingui/core/macro';
import { truncate } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { maxLabelLength, maxNoteLength } from './invitation';

/** What the form for a new invitation holds. `email` is null for a link that the sender passes on. */
export interface TypedInvitation {
  email: string | null;
  label: string;
  note: string;
}

/** Anything that a mail program might make a link of, such as `example.net`. */
const link = /:\/\/|@\S|[\p{L}\p{N}](\.\p{L}{2}|。[a-zA-Z]{2})|\d+(\.\d+){3}/u;

export function labelProblem(label: string): string | null {
  return lengthError(label, maxLabelLength, (count) =>
    plural(count, { other: 'A label can be up to # characters.' }),
  );
}

export function noteProblem(note: string): string | null {
  const found = note
    .split(/\s+/)
    .find((word) =>
      link.test(word.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, '')),
    );
  if (found)
    return t`We cannot email a note that has a link or an address in it. Please take out “${{ text: truncate(found, 60) }}”, or put a space after the period.`;
  return lengthError(note, maxNoteLength, (count) =>
    plural(count, { other: 'A note can be up to # characters.' }),
  );
}
