import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import { addSecurityHeaders } from '../security-headers';
import { WaitingRoom } from './waiting-room';

/**
 * What a page can do without, most wanted first. A stream comes last: it is the dearest, and its script tries
 * again by itself. Pages, their scripts and styles, and everything that people send never wait.
 */
const canWait = [
  /^\/memorial\/[^/?]+\/(media|posters)\//,
  /^\/(memorial\/[^/?]+\/share-card\.jpg|art\/[^?]+\.jpg|sitemap\.xml)(\?|$)/,
  /^\/memorial\/[^/?]+\/live(\?|$)/,
];

const busyMessage = 'Pawlight is very busy just now. Please try again in a moment.';

/** Past capacity, makes a request wait if it can, and then turns it away. Resolves to true if it is dealt with. */
export function shedLoad(
  platform: Platform,
): (request: IncomingMessage, response: ServerResponse, trace: Trace) => Promise<boolean> {
  const room = new WaitingRoom();
  const headers = new Headers({
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Length': String(busyMessage.length),
    'Cache-Control': 'no-store',
    'Retry-After': '5',
  });
  addSecurityHeaders(headers, platform);
  const refusal = [...headers].flat();

  return async ({ method, url = '' }, response, trace) => {
    const priority = method === 'GET' || method === 'HEAD' ? canWait.findIndex((path) => path.test(url)) : -1;
    if (priority < 0) return false;
    if (await room.enter(priority)) return response.destroyed;
    trace.route = 'shed';
    response.writeHead(503, [...refusal, 'x-request-id', trace.id]).end(busyMessage);
    return true;
  };
}
