import { t } from '@lingui/core/macro';

export const moods = ['good', 'mixed', 'hard'] as const;

export type Mood = (typeof moods)[number];

export const moodLabels = (): Record<Mood, string> => ({
  good: t({ message: 'Good', comment: 'How a day was for the pet. A short label under a drawing' }),
  mixed: t({ message: 'Mixed', comment: 'How a day was for the pet. A short label under a drawing' }),
  hard: t({ message: 'Hard', comment: 'How a day was for the pet. A short label under a drawing' }),
});

/** What one person says of one day. */
export interface DayEntry {
  mood: Mood | null;
  note: string;
  /** The words that were ticked, as they read on that day, so no later change to the list can alter them. */
  ticks: string[];
}

export interface MarkedDay extends DayEntry {
  date: string;
}

/** One person's days for one pet. */
export interface Calendar {
  id: string;
  /** Empty for someone who has given none. */
  firstName: string;
  /** `former` is a removed co-owner, or someone whose days came in a copy. */
  role: 'owner' | 'co-owner' | 'former';
  isMine: boolean;
  /** Oldest first. */
  days: MarkedDay[];
}

export const blankEntry: DayEntry = { mood: null, note: '', ticks: [] };

export function isBlankEntry({ mood, note, ticks }: DayEntry): boolean {
  return mood === null && note === '' && ticks.length === 0;
}

export function isMood(value: unknown): value is Mood {
  return moods.includes(value as Mood);
}
