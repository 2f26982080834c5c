import type { Fields } from '~/features/memorials/fields/fields';
import { favoriteKinds, favoriteLabels } from '~/features/memorials/life/favorites';
import { topics } from '~/features/memorials/life/life';
import { unpackMilestones } from '~/features/memorials/life/life-fields';
import { promptsFor } from '~/features/memorials/life/prompts';

/**
 * The life fields as typed, under labels that are the same for every pet, so that two versions can be
 * compared.
 */
export function labelLifeFields(fields: Fields): Record<string, string> {
  const prompts = promptsFor({ name: '', species: 'other' }, [...topics]);
  return {
    ...Object.fromEntries(prompts.map(({ topic, words }) => [words, fields[`answer.${topic}`]])),
    Story: fields.story,
    ...Object.fromEntries(favoriteKinds.map((kind) => [favoriteLabels[kind], fields[`favorite.${kind}`]])),
    'Came home': fields.homecoming,
    Milestones: unpackMilestones(fields.milestones)
      .map(({ date, title }) => [date, title].filter(Boolean).join(': '))
      .join('\n'),
  };
}
