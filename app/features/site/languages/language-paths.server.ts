import type { Language } from '~/lib/language/languages';
import type { Config } from '~/platform/config.server';
import { sitePaths, untranslatedPaths } from '../sitemap/site-paths.server';

type Offered = Pick<Config, 'LANGUAGES' | 'DEFAULT_LANGUAGE'>;

/** "/es/privacy" is "/privacy" in Spanish. Only the site's own pages have such a path: a memorial has one for everyone. */
export function splitLanguagePath(
  path: string,
  { LANGUAGES }: Offered,
): { language: Language; path: string } | null {
  const [, first = '', rest = ''] = /^\/([\w-]{2,7})(\/.*?)?\/?$/.exec(path) ?? [];
  const language = LANGUAGES.find((each) => each.toLowerCase() === first.toLowerCase());
  return language && sitePaths.includes(rest || '/') ? { language, path: rest || '/' } : null;
}

/** The languages in which this page has a path of its own. */
export function languagesOfPath(path: string, { LANGUAGES }: Offered): Language[] {
  return sitePaths.includes(path) && !untranslatedPaths.includes(path) ? LANGUAGES : [];
}

/** The default language keeps the plain path, which is what a search engine finds there. */
export function pathInLanguage(path: string, language: Language, offered: Offered): string {
  if (language === offered.DEFAULT_LANGUAGE || !languagesOfPath(path, offered).includes(language))
    return path;
  return `/${language.toLowerCase()}${path === '/' ? '' : path}`;
}
