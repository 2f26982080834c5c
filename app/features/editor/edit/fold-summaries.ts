import type { Life } from '~/features/memorials/life/life';
import type { Phase } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';
import { answersWording } from '../life-fields/answers-wording';

/** The folds that hold the pet's life. Each is also its fold's anchor. */
export type LifePart = 'before-i-forget' | 'story' | 'favorites' | 'milestones';

export function lifePartTitles(phase: Phase): Record<LifePart, string> {
  return {
    'before-i-forget': answersWording[phase].title,
    story: 'The longer story',
    favorites: 'Favorite things',
    milestones: 'Milestones',
  };
}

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
    'before-i-forget': countOr(Object.keys(answers).length, 'answer', 'Add the little things, a line each'),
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
