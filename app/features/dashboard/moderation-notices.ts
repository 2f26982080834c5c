import type { Notice } from '~/lib/notice';

/** For a memory that has left the waiting list, these say where it went. */
export const moderationNotices = {
  approve: { title: 'Memory approved' },
  hide: { title: 'Memory hidden', description: 'You can show it again from the memorial’s wall.' },
  delete: { title: 'Memory deleted' },
} satisfies Record<string, Notice>;
