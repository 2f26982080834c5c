import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Notice } from '~/lib/notice';

/** For a memory that has left the waiting list, these say where it went. */
export function moderationNotices(phase: Phase): Record<'approve' | 'hide' | 'delete', Notice> {
  return {
    living: {
      approve: { title: t`Story approved` },
      hide: { title: t`Story hidden`, description: t`You can show it again from the page’s wall.` },
      delete: { title: t`Story deleted` },
    },
    memorial: {
      approve: { title: t`Memory approved` },
      hide: { title: t`Memory hidden`, description: t`You can show it again from the page’s wall.` },
      delete: { title: t`Memory deleted` },
    },
  }[phase];
}
