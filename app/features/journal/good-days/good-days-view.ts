import type { Pet, Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import type { Calendar } from './good-days';
import type { DayChange } from './saving/day-change';
import type { Thing } from './things/thing';

export interface GoodDaysView {
  memorialId: string;
  viewPath: string;
  pet: Pick<Pet, 'name' | 'species'>;
  pagePhase: Phase;
  pageTheme: Theme;
  viewer: Pick<Calendar, 'firstName' | 'role'> & { id: string };
  /** When the days were read, by the server's clock. */
  readAt: string;
  /** As far as the server knows. With scripts, the device's own date takes its place. */
  today: string;
  /** Null for the month that today is in. */
  month: string | null;
  /** An earlier day that was opened. */
  openDate: string | null;
  /** With their days in `month`, and in any month that it could be today somewhere. */
  calendars: (Calendar & { canErase: boolean })[];
  /** The last marked date of each week that has one, oldest first. */
  markedWeeks: string[];
  firstMarked: string | null;
  things: Thing[];
  suggestions: string[];
}

/** A day's form that was sent without scripts and refused, with what it held. */
export interface RefusedDay {
  part: 'day';
  message: string;
  change: DayChange;
  newThing: string;
}

export type RefusedForm = RefusedDay | { part: 'erase'; message: string };
