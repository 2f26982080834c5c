import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { createRequestHandler, RouterContextProvider, type ServerBuild } from 'react-router';
import { createAuth } from '~/features/accounts/auth.server';
import { findAccount } from '~/features/accounts/find-account.server';
import { visitContext } from '~/features/accounts/visit.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { askToRetry, storeAwayContext } from '~/platform/http/store-away.server';
import { traceContext } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import { clientAddress } from './client-address';
import { publicUrl } from './public-url';
import { traceOf } from './trace-requests';

/** Works out who is asking, and hands the request to the route table. */
export function routeRequests(
  platform: Platform,
  build: ServerBuild,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const auth = createAuth(platform);
  const handle = createRequestHandler(build, import.meta.env.MODE);
  const secure = platform.baseUrl.startsWith('https:');

  return async (c) => {
    const { headers, method, body, signal } = c.req.raw;
    const cookies = new CookieJar(headers.get('cookie'), secure);
    const peer = c.env.incoming.socket.remoteAddress ?? '';
    const context = new RouterContextProvider();
    const trace = traceOf(c.env.incoming);
    context.set(traceContext, trace);
    context.set(visitContext, {
      ...platform,
      log: platform.log.child({ requestId: trace.id }),
      auth,
      headers,
      cookies,
      account: await findAccount(auth, headers, cookies),
      address: clientAddress(peer, c.req.header('x-forwarded-for'), platform.config.TRUST_PROXY),
      hangUp() {
        if (!c.env.outgoing.writableFinished) c.env.outgoing.destroy();
      },
    });

    const init = { method, headers, body, signal, duplex: 'half' };
    const request = new Request(publicUrl(c.req.url, platform.config), init);
    const handled = await handle(request, context);
    const response = context.get(storeAwayContext) ? askToRetry(request, handled) : handled;
    for (const line of cookies.linesFor(response.status)) response.headers.append('Set-Cookie', line);
    return response;
  };
}
