import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { ServerBuild } from 'react-router';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Platform } from '~/platform/platform.server';
import { createApp } from './app';
import { closeIfStalled } from './close-if-stalled';
import { drainRequestBody } from './drain-request-body';
import type { Health } from './health';
import type { Metrics } from './metrics';
import { shedLoad } from './overload/shed-load';
import { takeRequestLanguage } from './request-language';
import { serveFromCache } from './response-cache/serve-from-cache';
import { createRouter } from './router';
import { traceRequests } from './trace-requests';

export interface RequestHandling {
  /** Paths that Hono handles itself, before React Router. */
  outerRoutes: string[];
  handleRequest: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
}

export function handleRequests(
  platform: Platform,
  build: ServerBuild,
  health: () => Promise<Health>,
  metrics: Metrics | undefined,
): RequestHandling {
  const trace = traceRequests(platform, metrics);
  const shed = shedLoad(platform);
  const router = createRouter(platform, build);
  const fromCache = import.meta.env.PROD ? serveFromCache(platform, router) : undefined;
  const app = createApp(platform, router, health);
  const throughApp = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return {
    outerRoutes: app.routes.filter((route) => route.method !== 'ALL').map((route) => route.path),
    handleRequest: (request, response) =>
      inLanguage(takeRequestLanguage(request, response, platform.config), async () => {
        const traced = trace(request, response);
        const waiting = shed(request, response, traced);
        if (waiting && (await waiting)) return;
        const wasCached = await fromCache?.(request, response, traced);
        if (!response.writableFinished) closeIfStalled(response);
        if (wasCached) return;
        response.setHeader('X-Request-Id', traced.id);
        drainRequestBody(request, response);
        await throughApp(request, response);
      }),
  };
}
