import { readPageCacheStamps } from '~/features/memorial-page/cache-stamps.server';
import { pageQuery } from '~/features/memorial-page/page-query';
import type { Platform } from '~/platform/platform.server';
import { withDatabaseWatchdog } from '../../outage/database-watchdog';
import type { Router } from '../../router';
import { batchChecks } from '../batch-checks';
import type { CacheableRequest, CacheRule } from '../cache-rule';
import type { CachedRoutes } from '../cached-routes';
import type { StoredResponse } from '../stored-response';
import { visitorCookies } from '../visitor-cookies';

export function memorialPages({ db }: Platform, router: Router, routes: CachedRoutes): CacheRule {
  const check = batchChecks((idOrSlug, cookies) =>
    withDatabaseWatchdog(db, readPageCacheStamps(db, cookies.map(router.visitor), idOrSlug)),
  );

  async function answer(request: CacheableRequest, idOrSlug: string): Promise<StoredResponse | null> {
    const stamp = await check(idOrSlug, request.cookie);
    return stamp && routes.get(request, stamp, () => check(idOrSlug, request.cookie));
  }

  return (request) => {
    const idOrSlug = /^\/memorial\/([a-z0-9-]{1,60})$/.exec(request.path)?.[1];
    if (!idOrSlug) return undefined;
    const cookie = visitorCookies(request.cookie);
    if (cookie === null) return undefined;
    request.trace.route = '/memorial/:id';
    const query = request.query && pageQuery(new URLSearchParams(request.query)).toString();
    return answer({ ...request, query, cookie }, idOrSlug);
  };
}
