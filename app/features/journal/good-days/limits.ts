import { megabyte } from '~/features/media/limits';

export const maxNoteLength = 500;
/** Two versions of a note are joined rather than one being lost, so a stored note can be longer than a typed one. */
export const maxJoinedNoteLength = 5000;
export const maxThingLength = 40;
/** Besides the page's favorites. */
export const maxOwnThings = 12;
/** A tick may be one of the page's favorites, which are longer than a thing of the owners' own. */
export const maxTickLength = 200;
export const maxTicks = 30;
/**
 * For everyone's days with one pet. A day takes its note, its ticks and `bytesPerDay`. It is at most twice that in
 * good-days.json, so a full calendar's copy is still small enough to import.
 */
export const maxCalendarBytes = 7 * megabyte;
export const bytesPerDay = 300;
export const maxCalendars = 20;
export const firstDate = '2000-01-01';
