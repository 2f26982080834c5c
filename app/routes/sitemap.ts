import { visitOf } from '~/features/accounts/visit.server';
import { sitePaths } from '~/features/sitemap/site-paths.server';
import { sitemapXml } from '~/features/sitemap/sitemap-xml';
import type { Route } from './+types/sitemap';

export function loader({ context }: Route.LoaderArgs): Response {
  const { baseUrl } = visitOf(context);
  return new Response(sitemapXml(sitePaths.map((path) => baseUrl + path)), {
    headers: { 'Content-Type': 'application/xml; charset=utf-8' },
  });
}
