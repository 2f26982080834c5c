import type { Favorites } from './favorites';

/** The topics that "Before I Forget" asks about. Answers are stored under these keys, so never rename one. */
export const topics = [
  'nicknames',
  'name',
  'sound',
  'sleep',
  'greeting',
  'looks',
  'touch',
  'joy',
  'meals',
  'outings',
  'watching',
  'mischief',
  'habit',
  'miss',
] as const;

export type Topic = (typeof topics)[number];
export type Answers = Partial<Record<Topic, string>>;

export interface Milestone {
  date: string;
  title: string;
}

/** What an owner writes beyond the tribute. */
export interface Life {
  story: string;
  homecoming: string | null;
  favorites: Favorites;
  answers: Answers;
  milestones: Milestone[];
}

export const blankLife: Life = { story: '', homecoming: null, favorites: {}, answers: {}, milestones: [] };
