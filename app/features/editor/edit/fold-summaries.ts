import type { Life } from '~/features/memorials/life/life';
import { plural } from '~/lib/text';

/** The folds that hold the pet's life, with their titles. Each key is also its fold's anchor. */
export const lifeParts = {
  'before-i-forget': 'Before I forget',
  story: 'The longer story',
  favorites: 'Favorite things',
  milestones: 'Milestones',
} as const;

export type LifePart = keyof typeof lifeParts;

/** What each folded part holds, or what it is for while it is empty. */
export function summarizeLife({
  answers,
  story,
  favorites,
  milestones,
  homecoming,
}: Life): Record<LifePart, string> {
  const withoutMilestones = homecoming ? 'The day they came home' : 'Add the days that mattered';
  return {
    'before-i-forget': countOr(Object.keys(answers).length, 'answer', 'Add the small things, a line each'),
    story: countOr(story.match(/\S+/g)?.length ?? 0, 'word', 'Add as much as you like'),
    favorites: countOr(Object.keys(favorites).length, 'favorite', 'Add a toy, a treat or a place'),
    milestones: countOr(milestones.length, 'milestone', withoutMilestones),
  };
}

export function summarizePhotos(count: number): string {
  return countOr(count, 'photo', 'Add a first photo');
}

function countOr(count: number, noun: string, whenNone: string): string {
  return count > 0 ? plural(count, noun) : whenNone;
}
