import { plural, t } from '@lingui/core/macro';
import { maxCalendars, maxOwnThings, maxTicks } from '../limits';

/** Thrown inside a save, so that none of it is written. The message is shown to the person. */
export class Refusal extends Error {}

export const refusals = {
  notADate: (): string => t`Please choose a day from the calendar.`,
  future: (): string =>
    t`That day has not come yet, so it cannot be marked. Please check the date on your device.`,
  longTick: (): string => t`That is too long. Please choose from the list.`,
  tooManyTicks: (): string =>
    plural(maxTicks, { other: `A day can have up to # things checked. Please uncheck one.` }),
  full: (): string =>
    t`This calendar is full. To make room, download a complete copy from Keepsakes, then erase some days.`,
  tooManyPeople: (): string =>
    plural(maxCalendars, { other: `A calendar holds the days of up to # people, and this one is full.` }),
  tooManyThings: (): string =>
    plural(maxOwnThings, { other: `You can add up to # things of your own. Please remove one first.` }),
  changedElsewhere: (): string =>
    t`This note was changed somewhere else. Please copy your words, then reload the page.`,
  notYours: (): string => t`Only the person who marked those days can erase them.`,
  notConfirmed: (): string => t`Please check the box to say that you understand.`,
  tooFast: (wait: string): string => t`That is a lot of changes at once. Please try again in ${wait}.`,
};
