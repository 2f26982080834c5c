import { plural, t } from '@lingui/core/macro';
import { letterLengthError } from '~/features/journal/letters/letter';
import { maxBytes, tooLargeMessage } from '~/features/media/limits';
import { maxNameLength } from '~/features/memorials/fields/check-fields';
import { isPartialDate } from '~/lib/dates/partial-date';
import { day, timestamp, today } from '~/lib/dates/time';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { ExportedLetter } from '../../export/letters/letters-format';
import { clampToNow } from '../check-export';
import { ImportError } from '../import-errors';
import { letterErrorMessages } from './letter-errors';

/** Gives a letter the checks that it would have had in the form. */
export function checkLetter(exported: ExportedLetter, where: string): ExportedLetter {
  const now = new Date();
  const letter = {
    ...exported,
    petName: cleanLine(exported.petName),
    text: cleanText(exported.text),
    // The writer's day may be one ahead of ours.
    writtenOn: exported.writtenOn > timestamp(day) ? today() : exported.writtenOn,
    createdAt: clampToNow(now, exported.createdAt),
    updatedAt: clampToNow(now, exported.updatedAt),
  };
  const problem = problemWith(letter);
  if (problem) throw new ImportError(letterErrorMessages.invalid(where, problem));
  return letter;
}

function problemWith({ petName, text, writtenOn, draft, photo }: ExportedLetter): string | null {
  if (isBlank(petName)) return t`It names no pet.`;
  if (isBlank(text) && !draft && !photo) return t`It has no words.`;
  if (!isPartialDate(writtenOn)) return t`Its date is too long ago.`;
  if (photo && photo.bytes > maxBytes.photo) return tooLargeMessage(photo.path, 'photo');
  return (
    lengthError(petName, maxNameLength, (count) =>
      plural(count, { other: 'The name can be up to # characters.' }),
    ) ?? letterLengthError(text)
  );
}
