import type { IncomingMessage, ServerResponse } from 'node:http';
import { readPageCacheStamp } from '~/features/memorial-page/page-cache-stamp.server';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import { withDatabaseWatchdog } from '../outage/database-watchdog';
import { publicUrl } from '../public-url';
import type { Router } from '../router';
import { addSecurityHeaders } from '../security-headers';
import { cacheableIdOrSlug } from './cacheable-url';
import { coalesce } from './coalesce';
import { compressPage, sendPage, type CompressedPage } from './compressed-page';
import { PageCache } from './page-cache';

/**
 * Serves anonymous requests for a memorial page from the cache, before any middleware. Returns false when the
 * app must handle the request, which includes every denial and every failure.
 */
export function serveCachedPages(
  platform: Platform,
  router: Router,
): (request: IncomingMessage, response: ServerResponse, trace: Trace) => Promise<boolean> {
  const cache = new PageCache();
  const check = coalesce((idOrSlug) =>
    withDatabaseWatchdog(platform.db, readPageCacheStamp(router.anonymous, idOrSlug)),
  );

  /** Renders from a synthetic request, so that nothing about the first visitor ends up in the cached page. */
  async function render(url: string, trace: Trace): Promise<CompressedPage | null> {
    const request = new Request(publicUrl(url, platform.config));
    const rendered = await router.handle(request, { ...router.anonymous, trace });
    if (rendered.status !== 200 || rendered.headers.has('set-cookie')) return null;
    addSecurityHeaders(rendered.headers, platform);
    return compressPage(rendered);
  }

  return async (request, response, trace) => {
    const idOrSlug = cacheableIdOrSlug(request);
    const { host = '' } = request.headers;
    if (!idOrSlug || !/^[\w.:[\]-]{1,260}$/.test(host)) return false;
    const url = `http://${host}/memorial/${idOrSlug}`;

    const stamp = await check(idOrSlug).catch(() => null);
    const page = stamp && (await cache.get(url, stamp, () => render(url, trace)).catch(() => null));
    if (!page) {
      cache.evict(url);
      return false;
    }
    trace.route = '/memorial/:id';
    sendPage(page, request, response);
    return true;
  };
}
