import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { sitemap, sitemapPart } from '~/features/site/sitemap/sitemap.server';
import type { Route } from './+types/sitemap';

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const part = new URL(request.url).searchParams.get('part');
  const xml = await (part === null ? sitemap(ctx) : sitemapPart(ctx, part));
  // eslint-disable-next-line lingui/no-unlocalized-strings -- For crawlers and operators.
  if (!xml) return new Response('The sitemap has no such part. See /sitemap.xml.\n', { status: 404 });
  return new Response(xml, { headers: { 'Content-Type': 'application/xml; charset=utf-8' } });
}
