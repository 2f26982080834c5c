import type { SectionVisibility } from '~/features/memorials/fields/section-visibility';
import type { Life, Topic } from '~/features/memorials/life/life';
import { promptsFor } from '~/features/memorials/life/prompts';
import type { Pet } from '~/features/memorials/memorial';
import { today } from '~/lib/dates/time';
import { buildTimeline } from '../timeline/build-timeline';
import type { DatedPicture } from '../timeline/timeline';
import type { LifeView } from './life-view';

export function buildLifeView(
  pet: Omit<Pet, 'tribute'>,
  life: Life,
  photos: DatedPicture[],
  shows: SectionVisibility,
): LifeView {
  return {
    story: life.story,
    remembered: promptsFor(pet, Object.keys(life.answers) as Topic[]).flatMap((prompt) => {
      const answer = life.answers[prompt.topic];
      return answer ? { ...prompt, answer } : [];
    }),
    favorites: shows.favorites ? life.favorites : {},
    timeline: shows.timeline
      ? buildTimeline(pet, life, photos, pet.phase === 'living' ? today() : undefined)
      : [],
  };
}
