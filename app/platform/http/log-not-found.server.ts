import type { Log } from '../log.server';

export function logNotFound(log: Log, url: URL): void {
  // The log redacts tokens by their length, but an unlisted memorial's slug can be too short for that.
  const path = url.pathname.replace(/(?<=\/memorials?\/)[^/]+/i, '…').slice(0, 200);
  log.info({ path }, 'Page not found');
}
