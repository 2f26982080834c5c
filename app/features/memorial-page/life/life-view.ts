import type { Favorites } from '~/features/memorials/life/favorites';
import type { Prompt } from '~/features/memorials/life/prompts';
import type { TimelineEntry } from '../timeline/timeline';

export type AnsweredPrompt = Prompt & { answer: string };

/** A part that is switched off is empty here. */
export interface LifeView {
  story: string;
  remembered: AnsweredPrompt[];
  favorites: Favorites;
  timeline: TimelineEntry[];
}

/** Counts of the pictures that the timeline leaves out. */
export interface OmittedPictureCounts {
  undated: number;
  /** Dated before the birth or after the passing, which is usually a wrong clock or the day of a scan. */
  outside: number;
}
