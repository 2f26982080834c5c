import type { Phase } from '~/features/memorials/memorial';
import type { Notice } from '~/lib/notice';

/** For a memory that has left the waiting list, these say where it went. */
export const moderationNotices: Record<Phase, Record<'approve' | 'hide' | 'delete', Notice>> = {
  living: {
    approve: { title: 'Story approved' },
    hide: { title: 'Story hidden', description: 'You can show it again from the page’s wall.' },
    delete: { title: 'Story deleted' },
  },
  memorial: {
    approve: { title: 'Memory approved' },
    hide: { title: 'Memory hidden', description: 'You can show it again from the page’s wall.' },
    delete: { title: 'Memory deleted' },
  },
};
