import { guides } from '~/features/site/guides/guides.server';
import { sampleIds } from '~/features/site/samples/sample-ids';
import { helpPath, helpTopics } from '~/lib/help-topics';
import type { CacheRule } from '../cache-rule';
import type { CachedRoutes } from '../cached-routes';
import { visitorCookies } from '../visitor-cookies';

/** The pages that are the same for everyone who is signed out, whatever their query, with their routes. */
const routeOfPage = new Map<string, string>([
  ...['/', '/resources', '/for-practices', '/help', '/privacy', '/terms'].map(
    (path) => [path, path] as const,
  ),
  ...helpTopics.map((topic) => [helpPath(topic), '/help/:topic'] as const),
  ...guides.map(({ slug }) => [`/${slug}`, '/:slug'] as const),
  ...sampleIds.map((id) => [`/sample-memorial/${id}`, '/sample-memorial/:id'] as const),
]);

const everyone = { audience: '', content: '' };

export function sitePages(routes: CachedRoutes): CacheRule {
  return (request) => {
    const route = routeOfPage.get(request.path);
    if (!route || visitorCookies(request.cookie) === null) return undefined;
    request.trace.route = route;
    return routes.get({ ...request, query: '', cookie: '' }, everyone);
  };
}

export function drawings(routes: CachedRoutes): CacheRule {
  return (request) => {
    if (!/^\/art\/[\w/-]{1,80}\.(svg|jpg)$/.test(request.path)) return undefined;
    request.trace.route = '/art/*';
    return routes.get({ ...request, query: '', cookie: '', language: null }, everyone);
  };
}
