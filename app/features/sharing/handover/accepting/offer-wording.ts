import type { Phase } from '~/features/memorials/memorial';

interface Wording {
  madeForYou: string;
  madeBy: (name: string) => string;
  preparedBy: string;
  accept: string;
}

export const offerWording: Record<Phase, Wording> = {
  living: {
    madeForYou: 'This page was made for you',
    madeBy: (name) => `${name} made this page for you`,
    preparedBy: 'This page was prepared for you',
    accept: 'Accept this page',
  },
  memorial: {
    madeForYou: 'This memorial was made for you',
    madeBy: (name) => `${name} made this memorial for you`,
    preparedBy: 'This memorial was prepared for you',
    accept: 'Accept this memorial',
  },
};
