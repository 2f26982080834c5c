import type { Log } from '../log.server';

export function logNotFound(log: Log, url: URL): void {
  // A mistyped link can hold most of a token, so long runs of token characters stay out of the log.
  const path = url.pathname.replace(/[\w-]{28,}/g, '…').slice(0, 200);
  log.info({ path }, 'Page not found');
}
