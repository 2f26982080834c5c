import type { Log } from '../log.server';

export function logNotFound(log: Log, url: URL): void {
  // The log cuts out tokens by their length, but an unlisted page's address can be short.
  const path = url.pathname.replace(/(?<=\/memorials?\/)[^/]+/i, '…').slice(0, 200);
  log.info({ path }, 'Page not found');
}
