import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

export function closedWallMessage(phase: Phase): string {
  return {
    living: t`This wall is not taking new stories.`,
    memorial: t`This wall is not taking new memories.`,
  }[phase];
}
