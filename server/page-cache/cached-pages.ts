import type { IncomingMessage, ServerResponse } from 'node:http';
import { stampPage } from '~/features/page/page-stamp.server';
import { askTogether } from '~/lib/ask-together.server';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import { unlessDatabaseIsSilent } from '../outage/silent-database';
import { publicUrl } from '../public-url';
import type { Router } from '../router';
import { addSafeHeaders } from '../safe-headers';
import { cacheableAddress } from './cacheable-address';
import { packPage, sendPage, type PackedPage } from './packed-page';
import { PageCache } from './page-cache';

/**
 * Serves anonymous requests for a memorial page from the cache, before any middleware. Returns false when the
 * app must handle the request, which includes every denial and every failure.
 */
export function cachedPages(
  platform: Platform,
  router: Router,
): (request: IncomingMessage, response: ServerResponse, trace: Trace) => Promise<boolean> {
  const cache = new PageCache();
  const check = askTogether((address) =>
    unlessDatabaseIsSilent(platform.db, stampPage(router.stranger, address)),
  );

  /** Renders from a synthetic request, so that nothing about the first visitor ends up in the cached page. */
  async function render(url: string, trace: Trace): Promise<PackedPage | null> {
    const request = new Request(publicUrl(url, platform.config));
    const rendered = await router.answer(request, { ...router.stranger, trace });
    if (rendered.status !== 200 || rendered.headers.has('set-cookie')) return null;
    addSafeHeaders(rendered.headers, platform);
    return packPage(rendered);
  }

  return async (request, response, trace) => {
    const address = cacheableAddress(request);
    const { host = '' } = request.headers;
    if (!address || !/^[\w.:[\]-]{1,260}$/.test(host)) return false;
    const url = `http://${host}/memorial/${address}`;

    const stamp = await check(address).catch(() => null);
    const page = stamp && (await cache.get(url, stamp, () => render(url, trace)).catch(() => null));
    if (!page) {
      cache.forget(url);
      return false;
    }
    trace.route = '/memorial/:id';
    sendPage(page, request, response);
    return true;
  };
}
