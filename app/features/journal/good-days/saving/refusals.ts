import { maxCalendars, maxOwnThings, maxTicks } from '../limits';

/** Thrown inside a save, so that none of it is written. The message is shown to the person. */
export class Refusal extends Error {}

export const refusals = {
  notADate: 'Please choose a day from the calendar.',
  future: 'That day has not come yet, so it cannot be marked. Please check the date on your device.',
  longTick: 'That is too long. Please choose from the list.',
  tooManyTicks: `A day can have up to ${maxTicks} things checked. Please uncheck one.`,
  full: 'This calendar is full. To make room, download a complete copy from Keepsakes, then erase some days.',
  tooManyPeople: `A calendar holds the days of up to ${maxCalendars} people, and this one is full.`,
  tooManyThings: `You can add up to ${maxOwnThings} things of your own. Please remove one first.`,
  changedElsewhere: 'This note was changed somewhere else. Please copy your words, then reload the page.',
  notYours: 'Only the person who marked those days can erase them.',
  notConfirmed: 'Please check the box to say that you understand.',
  tooFast: (wait: string): string => `That is a lot of changes at once. Please try again in ${wait}.`,
};
