import { plural, t } from '@lingui/core/macro';
import type { Life } from '~/features/memorials/life/life';
import type { Phase } from '~/features/memorials/memorial';
import { answersWording } from '../life-fields/answers-wording';

/** The folds that hold the pet's life. Each is also its fold's anchor. */
export type LifePart = 'before-i-forget' | 'story' | 'favorites' | 'milestones';

export function lifePartTitles(phase: Phase): Record<LifePart, string> {
  return {
    'before-i-forget': answersWording(phase).title,
    story: t`The longer story`,
    favorites: t`Favorite things`,
    milestones: t`Milestones`,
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
  const answerCount = Object.keys(answers).length;
  // Chinese and Japanese have no spaces, and count their characters.
  const wordCount =
    story.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, '$& ').match(/\S+/g)?.length ?? 0;
  const favoriteCount = Object.keys(favorites).length;
  const milestoneCount = milestones.length;
  const withoutMilestones = homecoming ? t`The day they came home` : t`Add the days that mattered`;
  return {
    'before-i-forget':
      answerCount > 0
        ? plural(answerCount, { one: '# answer', other: '# answers' })
        : t`Add the little things, a line each`,
    story:
      wordCount > 0 ? plural(wordCount, { one: '# word', other: '# words' }) : t`Add as much as you like`,
    favorites:
      favoriteCount > 0
        ? plural(favoriteCount, { one: '# favorite', other: '# favorites' })
        : t`Add a toy, a treat or a place`,
    milestones:
      milestoneCount > 0
        ? plural(milestoneCount, { one: '# milestone', other: '# milestones' })
        : withoutMilestones,
  };
}

export function summarizePhotos(count: number): string {
  return count > 0 ? plural(count, { one: '# photo', other: '# photos' }) : t`Add a first photo`;
}
