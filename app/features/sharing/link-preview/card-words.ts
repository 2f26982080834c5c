import { select, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Gender } from '~/features/memorials/pets/gender';

interface CardWords {
  opening: string;
  /** In place of the opening and a name that we cannot draw. */
  withoutName: string;
  drawingAlt: (petName: string) => string;
}

export function cardWords(gender: Gender): Record<Phase, CardWords> {
  return {
    living: {
      opening: t({
        message: select(gender, { other: `With love for` }),
        comment: 'A line of its own, above the pet’s name',
      }),
      withoutName: t({ message: 'With love', comment: 'On a picture, where the pet’s name cannot be shown' }),
      drawingAlt: (petName) => t`A drawing for ${petName}`,
    },
    memorial: {
      opening: t({
        message: select(gender, { other: `In loving memory of` }),
        comment: 'A line of its own, above the pet’s name',
      }),
      withoutName: t({
        message: 'In loving memory',
        comment: 'On a picture, where the pet’s name cannot be shown',
      }),
      drawingAlt: (petName) => t`A drawing in memory of ${petName}`,
    },
  };
}
