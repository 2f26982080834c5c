import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { unexpectedError } from '~/lib/notice';
import type { Platform } from '~/platform/platform.server';
import { builtAssets } from './built-assets';
import { capRequestSize } from './cap-request-size';
import { csrfProtection } from './csrf-protection';
import { healthResponse, type Health } from './health';
import { handleOutages } from './outage/handle-outages';
import { keepLanguageCookie } from './request-language';
import { routeRequests } from './route-requests';
import type { Router } from './router';
import { securityHeaders } from './security-headers';
import { traceOf } from './trace-requests';

/** Every request that the response cache did not answer passes through these, in this order. */
export function createApp(
  platform: Platform,
  router: Router,
  health: () => Promise<Health>,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.use(securityHeaders(platform));
  app.use(keepLanguageCookie);
  app.get('/healthz', async (c) => {
    traceOf(c.env.incoming).route = '/healthz';
    return healthResponse(await health());
  });
  if (import.meta.env.PROD) app.use(builtAssets());
  app.use(csrfProtection(platform));
  app.use(capRequestSize());
  app.use(compress());
  app.use(handleOutages(platform, routeRequests(platform, router)));

  app.onError((error, c) => {
    // A client that disconnects partway through a request is not a server error.
    if (!c.env.incoming.errored)
      platform.log.error({ err: error, requestId: traceOf(c.env.incoming).id }, 'A request failed');
    return c.text(unexpectedError(), 500);
  });
  return app;
}
