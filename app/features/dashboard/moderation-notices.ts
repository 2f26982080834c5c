import type { Notice } from '~/lib/notice';

/** A memory disappears from the waiting list once it is moderated, so these notices say where it went. */
export const moderationNotices = new Map<string, Notice>([
  ['approve', { title: 'Memory approved', description: 'It is on the wall now.' }],
  ['hide', { title: 'Memory hidden', description: 'You can show it again from the memorial’s wall.' }],
  ['delete', { title: 'Memory deleted' }],
]);
