import type { Phase } from '~/features/memorials/memorial';

export const closedWallMessages: Record<Phase, string> = {
  living: 'This wall is not taking new stories.',
  memorial: 'This wall is not taking new memories.',
};
