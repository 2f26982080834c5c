import type { Phase } from '~/features/memorials/memorial';

interface CardWords {
  opening: string;
  /** In place of the opening and a name that we cannot draw. */
  withoutName: string;
  drawingAlt: (name: string) => string;
}

export const cardWords: Record<Phase, CardWords> = {
  living: {
    opening: 'With love for',
    withoutName: 'With love',
    drawingAlt: (name) => `A drawing for ${name}`,
  },
  memorial: {
    opening: 'In loving memory of',
    withoutName: 'In loving memory',
    drawingAlt: (name) => `A drawing in memory of ${name}`,
  },
};
