import { chooseTime } from '../dates/choose-time';
import { dayOf, isOwnersDate } from '../dates/owners-date';
import type { MediaRow } from '../media-item-from-row.server';

type DateColumns = Pick<MediaRow, 'taken_on' | 'dated'>;

/**
 * The dates to write once a stored file has been read again. Failing `takenOn`, a time that the row already has stays
 * if it is plausible, since it may be from a side file, and failing that the stored name is used.
 */
export function redatedColumns(
  row: DateColumns & Pick<MediaRow, 'filename' | 'memory_id'>,
  takenOn: string | null,
  falseTimes: string[] = [],
): DateColumns {
  // What comes with a memory is stored without its date.
  if (row.memory_id !== null) return { taken_on: row.taken_on, dated: row.dated };
  const taken_on = chooseTime({ takenOn, falseTimes }, { name: row.filename, sideFileTime: row.taken_on });
  return { taken_on, dated: isOwnersDate(row.dated, row.taken_on) ? row.dated : dayOf(taken_on) };
}
