import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import type { Platform } from '~/platform/platform.server';
import { clientAddress } from './client-address';
import { publicUrl } from './public-url';
import type { Router } from './router';
import { traceOf } from './trace-requests';

/** Gives the router the request as the visitor sent it, before any proxy. */
export function routeRequests(
  { config }: Platform,
  router: Router,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return (c) => {
    const { incoming, outgoing } = c.env;
    const { headers, method, body, signal } = c.req.raw;
    const init = { method, headers, body, signal, duplex: 'half' };
    const peer = incoming.socket.remoteAddress ?? '';

    return router.answer(new Request(decodable(publicUrl(c.req.url, config)), init), {
      trace: traceOf(incoming),
      address: clientAddress(peer, c.req.header('x-forwarded-for'), config.TRUST_PROXY),
      hangUp() {
        if (!outgoing.writableFinished) outgoing.destroy();
      },
    });
  };
}

/** React Router prints a path that it cannot decode on the console, with any token that is in it. */
function decodable(url: URL): URL {
  try {
    decodeURIComponent(url.pathname);
  } catch {
    url.pathname = url.pathname.replaceAll('%', '%25');
  }
  return url;
}
