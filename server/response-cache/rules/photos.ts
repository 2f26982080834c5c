import { readPhotoCacheStamps } from '~/features/memorial-page/cache-stamps.server';
import type { Platform } from '~/platform/platform.server';
import { withDatabaseWatchdog } from '../../outage/database-watchdog';
import type { Router } from '../../router';
import { batchChecks } from '../batch-checks';
import type { CacheableRequest, CacheRule } from '../cache-rule';
import type { CachedRoutes } from '../cached-routes';
import type { StoredResponse } from '../stored-response';
import { passCookie } from '../visitor-cookies';

const renditionPath = /^\/memorial\/([a-z0-9-]{1,60})\/media\/[0-9a-f-]{36}\/\d{1,4}\.webp$/;

/**
 * Whoever is signed in or holds a pass may see whatever a stranger may, so a stranger's check comes first, and the
 * whole crowd shares it. What only an owner or a memory's writer may see is left to the route.
 */
export function photos({ db }: Platform, router: Router, routes: CachedRoutes): CacheRule {
  const check = batchChecks((idOrSlug, cookies) =>
    withDatabaseWatchdog(db, readPhotoCacheStamps(db, cookies.map(router.visitor), idOrSlug)),
  );

  async function answer(request: CacheableRequest, idOrSlug: string): Promise<StoredResponse | null> {
    const forStrangers = await check(idOrSlug, '');
    if (forStrangers) return routes.get({ ...request, query: '', cookie: '' }, forStrangers);

    const cookie = passCookie(request.cookie);
    const stamp = cookie ? await check(idOrSlug, cookie) : null;
    return stamp && routes.get({ ...request, query: '', cookie }, stamp, () => check(idOrSlug, cookie));
  }

  return (request) => {
    const idOrSlug = renditionPath.exec(request.path)?.[1];
    if (!idOrSlug) return undefined;
    request.trace.route = '/memorial/:id/media/:mediaId/:variant';
    return answer({ ...request, language: null }, idOrSlug);
  };
}
