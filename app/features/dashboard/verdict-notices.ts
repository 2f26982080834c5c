import type { Notice } from '~/lib/notice';

/** A memory leaves the queue once it is decided, so these say where it went. */
export const verdictNotices = new Map<string, Notice>([
  ['approve', { title: 'Memory approved', description: 'It is on the wall now.' }],
  ['hide', { title: 'Memory hidden', description: 'You can show it again from the memorial’s wall.' }],
  ['delete', { title: 'Memory deleted' }],
]);
