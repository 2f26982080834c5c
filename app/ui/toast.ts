import type { Notice } from '~/lib/notice';

export type Toast = Notice & { id?: string };

export const toastDuration = 4000;

const queued: Toast[] = [];
let receive = (notice: Toast): void => void queued.push(notice);

export function showNotice(notice: Toast): void {
  receive(notice);
}

/** Passes `receiver` the notices that were queued before the page was ready, and then each new one. */
export function receiveNotices(receiver: (notice: Toast) => void): void {
  receive = receiver;
  for (const notice of queued.splice(0)) receive(notice);
}
