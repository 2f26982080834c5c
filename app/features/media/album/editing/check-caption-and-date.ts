import { plural, t } from '@lingui/core/macro';
import { isInFuture } from '~/lib/dates/partial-date';
import { askToCheckDate, pinRelativeDate } from '~/lib/dates/pin-date';
import { listDateOptions, readDate } from '~/lib/dates/read-date';
import { cleanLine } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { captionLimit, type AlbumReply } from '../album';

type Checked =
  | { caption: string; dated: string | null; errors?: never }
  /** `date` is what the field should now hold. */
  | { errors: NonNullable<AlbumReply['errors']>; date: string };

export function checkCaptionAndDate(typed: { caption: string; date: string }, now: Date): Checked {
  const caption = cleanLine(typed.caption);
  const reading = readDate(typed.date, now);
  // Only a form without scripts sends "yesterday", and its time zone is unknown.
  const pinned = pinRelativeDate(typed.date, now);
  const dated = reading.kind === 'date' ? reading.date : null;
  const errors: AlbumReply['errors'] = {
    caption:
      lengthError(caption, captionLimit, (count) =>
        plural(count, { other: 'A caption can be up to # characters.' }),
      ) ?? undefined,
  };

  if (reading.kind === 'invalid') errors.date = reading.message;
  else if (reading.kind === 'ambiguous')
    errors.date = t`Do you mean ${{ dates: listDateOptions(reading.options) }}? Please write the month as a word.`;
  else if (dated && isInFuture(dated, now)) errors.date = t`That date is in the future. Please check it.`;
  else if (pinned) errors.date = askToCheckDate(pinned);

  return (errors.caption ?? errors.date) ? { errors, date: pinned?.text ?? typed.date } : { caption, dated };
}
