import type { Notice } from '~/lib/notice';

let pending: Notice | undefined;

/** Like `setFlashNotice`, for an action that redirects without having reached the server. */
export function showErrorOnNextPage(notice: Notice): void {
  pending = notice;
}

export function takeNextPageError(receive: (notice: Notice | undefined) => void): void {
  receive(pending);
  pending = undefined;
}
