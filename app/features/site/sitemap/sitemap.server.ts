import { sharePath } from '~/features/memorials/memorial';
import { publicMemorials, readPublicUrls } from '~/features/memorials/queries/list-memorials.server';
import type { Config } from '~/platform/config.server';
import type { Platform } from '~/platform/platform.server';
import { pathInLanguage } from '../languages/language-paths.server';
import { sitePaths } from './site-paths.server';
import { sitemapIndexXml, sitemapXml } from './sitemap-xml';

// The protocol allows 50,000. A smaller file holds up other requests for less time.
const urlsPerFile = 5000;

/** A plain list while everything fits in one file, and an index of files after that. */
export async function sitemap(platform: Platform): Promise<string | null> {
  const { db, config, baseUrl } = platform;
  const { memorials } = await publicMemorials(db, config)
    .select((eb) => eb.fn.countAll<number>().as('memorials'))
    .executeTakeFirstOrThrow();
  const parts = Math.ceil((pathsInEveryLanguage(config).length + memorials) / urlsPerFile);
  if (parts === 1) return sitemapPart(platform, '1');
  // A sitemap may list only URLs in or below its own path, so the parts are served from the root.
  return sitemapIndexXml(Array.from({ length: parts }, (_, at) => `${baseUrl}/sitemap.xml?part=${at + 1}`));
}

/**
 * The site's own pages come first, then memorials from the oldest, so a new one changes only the last part.
 */
export async function sitemapPart({ db, config, baseUrl }: Platform, part: string): Promise<string | null> {
  if (!/^[1-9]\d{0,4}$/.test(part)) return null;
  const start = (Number(part) - 1) * urlsPerFile;
  const ownPaths = pathsInEveryLanguage(config);
  const pages = ownPaths.slice(start, start + urlsPerFile);
  const memorials = await readPublicUrls(db, config, {
    offset: Math.max(0, start - ownPaths.length),
    limit: urlsPerFile - pages.length,
  });
  const paths = [...pages, ...memorials.map(sharePath)];
  return paths.length > 0 ? sitemapXml(paths.map((path) => baseUrl + path)) : null;
}

function pathsInEveryLanguage(config: Config): string[] {
  const paths = config.LANGUAGES.flatMap((language) =>
    sitePaths.map((path) => pathInLanguage(path, language, config)),
  );
  return [...new Set(paths)];
}
