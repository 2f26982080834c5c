import { t } from '@lingui/core/macro';
import { megabyte } from '~/features/media/limits';

export const maxFileBytes = 20 * megabyte;
export const maxRows = 100_000;
export const maxColumns = 500;
/** The header is looked for among this many rows that are not empty. */
export const maxRowsToHeader = 30;
/** Only the latest deaths are compared with the pages that the practice has made. */
export const maxDeaths = 2000;
export const maxPagesAtOnce = 100;
export const maxProblemsListed = 100;
export const readingsAnHour = 120;
export const batchesAnHour = 30;
/** Unless staff choose a date, the list starts this long before the file's latest death. */
export const suggestedDays = 30;

export function tooLargeMessage(): string {
  return t`This file is larger than ${{ megabytes: maxFileBytes / megabyte }} MB. Please export fewer columns, or only the animals that have died.`;
}
