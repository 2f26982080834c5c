import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { MiddlewareHandler } from 'hono';
import type { EventStream } from '~/platform/live/event-stream.server';
import type { Platform } from '~/platform/platform.server';
import { resolveClientIp } from './client-ip';
import { publicUrl } from './public-url';
import type { Router } from './router';
import { addSecurityHeaders } from './security-headers';
import { traceOf } from './trace-requests';

/** Gives the router the request as the visitor sent it, before any proxy. */
export function routeRequests(
  platform: Platform,
  router: Router,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const { config } = platform;

  return async (c) => {
    const { incoming, outgoing } = c.env;
    const { headers, method, body, signal } = c.req.raw;
    const init = { method, headers, body, signal, duplex: 'half' };
    const peer = incoming.socket.remoteAddress ?? '';
    const streamed: { stream?: EventStream } = {};

    const response = await router.handle(new Request(decodable(publicUrl(c.req.url, config)), init), {
      trace: traceOf(incoming),
      clientIp: resolveClientIp(peer, c.req.header('x-forwarded-for'), config.TRUST_PROXY),
      abortResponse() {
        if (!outgoing.writableFinished) outgoing.destroy();
      },
      sendEventStream(stream) {
        streamed.stream = stream;
      },
    });

    // Headers are already sent if the database was so slow that the visitor was given the outage response.
    if (!streamed.stream || outgoing.headersSent) {
      streamed.stream?.end();
      return response;
    }
    addSecurityHeaders(response.headers, platform);
    for (const [name, value] of response.headers) outgoing.appendHeader(name, value);
    outgoing.writeHead(response.status).flushHeaders();
    streamed.stream.pipeTo(outgoing);
    return new Response(null, RESPONSE_ALREADY_SENT);
  };
}

/**
 * Escapes a path that cannot be decoded, which React Router would print to the console with any token in it.
 */
function decodable(url: URL): URL {
  try {
    decodeURIComponent(url.pathname);
  } catch {
    url.pathname = url.pathname.replaceAll('%', '%25');
  }
  return url;
}
