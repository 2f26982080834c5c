import type { IncomingMessage, ServerResponse } from 'node:http';
import { second } from '~/lib/dates/time';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import { addSecurityHeaders } from '../security-headers';
import { WaitingRoom, type Allowance } from './waiting-room';

/** Short, because a browser has six connections, and a waiting photo keeps one from a visitor's words. */
const maxWait = 3 * second;

/**
 * What a page can do without. Pages, their scripts and styles, and everything that people send never wait. Some
 * of each kind always get in, so that a machine that is slow for another reason still shows its photos.
 */
const canWait: (Allowance & { path: RegExp })[] = [
  // Most photos come from memory, so holding them back gains little until the process lags.
  { path: /^\/memorial\/[^/?]+\/(media|posters)\//, free: 100, lagging: 8, maxWait },
  {
    path: /^\/(memorial\/[^/?]+\/share-card\.jpg|art\/[^?]+\.jpg|sitemap\.xml)(\?|$)/,
    free: 20,
    lagging: 1,
    maxWait,
  },
  // A stream is the dearest, so it is the first to wait. It holds its connection either way, so it can wait for
  // nearly as long as its script bears silence, and the thousands that come back after a restart all get in.
  { path: /^\/memorial\/[^/?]+\/live(\?|$)/, free: 20, full: 1, lagging: 1, maxWait: 40 * second },
];

// eslint-disable-next-line lingui/no-unlocalized-strings -- Only pictures, streams and crawlers get it.
const busyMessage = 'Pawlight is very busy just now. Please try again in a moment.';

/**
 * Past capacity, makes a request wait if it can, and then turns it away. Resolves to true if it is dealt with, and
 * returns undefined for one that never waits.
 */
export function shedLoad(
  platform: Platform,
): (request: IncomingMessage, response: ServerResponse, trace: Trace) => Promise<boolean> | undefined {
  const room = new WaitingRoom();
  const headers = new Headers({
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Length': String(busyMessage.length),
    'Cache-Control': 'no-store',
    'Retry-After': '5',
  });
  addSecurityHeaders(headers, platform);
  const refusal = [...headers].flat();

  return ({ method, url = '' }, response, trace) => {
    const kind = (method === 'GET' || method === 'HEAD') && canWait.find(({ path }) => path.test(url));
    if (!kind) return undefined;
    return room.enter(kind).then((isLetIn) => {
      if (isLetIn) return response.destroyed;
      trace.route = 'shed';
      response.writeHead(503, [...refusal, 'x-request-id', trace.id]).end(busyMessage);
      return true;
    });
  };
}
