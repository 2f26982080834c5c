import { t } from '@lingui/core/macro';
import { z } from 'zod';
import { isCalendarDate } from '~/features/journal/good-days/calendar-dates';
import { moods } from '~/features/journal/good-days/good-days';
import {
  maxCalendars,
  maxJoinedNoteLength,
  maxOwnThings,
  maxTickLength,
  maxTicks,
} from '~/features/journal/good-days/limits';
import { isInFuture } from '~/lib/dates/partial-date';
import { cleanLine, cleanText } from '~/lib/text';
import { isTooLong } from '~/lib/text/length-error';

// docs/copies.md describes this file.

export const goodDaysFileName = 'good-days.json';
export const goodDaysFormat = 'pawlight-good-days';
export const goodDaysVersion = 1;

/** Merging a guest's days with an account's can take a day past the limits of a form, and its copy must still import. */
const slack = 4;

const words = (clean: (text: string) => string, limit: number): z.ZodType<string> =>
  z
    .string()
    .transform(clean)
    .refine((text) => !isTooLong(text, limit), { error: () => t`It is too long` });
const label = words(cleanLine, maxTickLength).refine((text) => text !== '', { error: () => t`It is empty` });

const daySchema = z.object({
  date: z.string().refine((date) => isCalendarDate(date) && !isInFuture(date, new Date()), {
    error: () => t`It is not a past date`,
  }),
  mood: z.enum(moods).nullable(),
  note: words(cleanText, slack * maxJoinedNoteLength),
  ticks: z.array(label).max(slack * maxTicks),
});

const personSchema = z.object({
  /** A first name, or empty. */
  name: words(cleanLine, 80),
  /** Whether this person downloaded the copy. */
  isDownloader: z.boolean(),
  days: z.array(daySchema).refine((days) => new Set(days.map(({ date }) => date)).size === days.length, {
    error: () => t`A date is listed twice`,
  }),
});

export const goodDaysSchema = z.object({
  format: z.literal(goodDaysFormat),
  version: z.literal(goodDaysVersion),
  /** Those that the owners added to the page's favorites. */
  things: z.array(label).max(slack * maxOwnThings),
  removedFavorites: z.array(label).max(slack * maxOwnThings),
  people: z.array(personSchema).max(maxCalendars),
});

export type GoodDaysExport = z.infer<typeof goodDaysSchema>;
