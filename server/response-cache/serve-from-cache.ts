import type { IncomingMessage, ServerResponse } from 'node:http';
import { currentLanguage } from '~/lib/language/current-language';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import type { Router } from '../router';
import type { CacheableRequest } from './cache-rule';
import { CachedRoutes } from './cached-routes';
import { assets } from './rules/assets';
import { memorialPages } from './rules/memorial-pages';
import { photos } from './rules/photos';
import { drawings, sitePages } from './rules/site-pages';

/**
 * Answers the requests of an ordinary visit from memory, before any middleware. Resolves to false when the app must
 * handle the request, which includes every denial and every failure.
 */
export function serveFromCache(
  platform: Platform,
  router: Router,
): (request: IncomingMessage, response: ServerResponse, trace: Trace) => Promise<boolean> {
  const routes = new CachedRoutes(platform, router);
  const rules = [
    assets(platform),
    photos(platform, router, routes),
    memorialPages(platform, router, routes),
    drawings(routes),
    sitePages(routes),
  ];

  return async (request, response, trace) => {
    const cacheable = asCacheable(request, trace);
    if (!cacheable) return false;
    for (const rule of rules) {
      const answer = rule(cacheable);
      if (!answer) continue;
      const stored = await answer.catch(() => null);
      await stored?.send(request, response, trace.id);
      return stored !== null;
    }
    return false;
  };
}

function asCacheable({ method, url = '', headers }: IncomingMessage, trace: Trace): CacheableRequest | null {
  const { host = '', cookie = '', range } = headers;
  if ((method !== 'GET' && method !== 'HEAD') || range || !/^[\w.:[\]-]{1,260}$/.test(host)) return null;
  const mark = url.indexOf('?');
  const [path, query] = mark < 0 ? [url, ''] : [url.slice(0, mark), url.slice(mark + 1)];
  return { origin: `http://${host}`, path, query, cookie, language: currentLanguage(), trace };
}
