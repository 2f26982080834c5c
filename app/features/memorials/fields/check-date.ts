import { t } from '@lingui/core/macro';
import { formatLongDate, isInFuture } from '~/lib/dates/partial-date';
import { listDateOptions, readDate } from '~/lib/dates/read-date';

/** The date that was typed, if it is yet to come. */
export function readFutureDate(text: string): string | null {
  const reading = readDate(text);
  return reading.kind === 'date' && isInFuture(reading.date, new Date()) ? reading.date : null;
}

export function checkDate(text: string, now: Date): { date: string | null; problem?: string } {
  const reading = readDate(text, now);
  switch (reading.kind) {
    case 'empty':
      return { date: null };
    case 'invalid':
      return { date: null, problem: reading.message };
    case 'ambiguous':
      return {
        date: null,
        problem: t`Which do you mean: ${{ dates: listDateOptions(reading.options) }}?`,
      };
    case 'date':
      return isInFuture(reading.date, now)
        ? {
            date: null,
            problem: t`${{ date: formatLongDate(reading.date) }} is in the future. Please check the date.`,
          }
        : { date: reading.date };
  }
}
