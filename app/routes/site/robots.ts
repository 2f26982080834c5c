import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Route } from './+types/robots';

/** Nothing is disallowed: a crawler must fetch a page to see its noindex, and link previews obey this file too. */
export function loader({ context }: Route.LoaderArgs): Response {
  return new Response(
    // eslint-disable-next-line lingui/no-unlocalized-strings -- Read by crawlers.
    `User-agent: *\nAllow: /\n\nSitemap: ${getRequestContext(context).baseUrl}/sitemap.xml\n`,
    {
      headers: { 'Content-Type': 'text/plain; charset=utf-8' },
    },
  );
}
