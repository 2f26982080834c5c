import { currentLanguage } from '~/lib/language/current-language';
import type { Language } from '~/lib/language/languages';
import type { PageAddresses } from '~/lib/page-meta';
import type { Config } from '~/platform/config.server';
import { languagesOfPath, pathInLanguage } from './language-paths.server';

/** `url` is the page's plain address, where the language follows the browser. */
export function pageAddresses(url: string, config: Config): PageAddresses {
  const { origin, pathname, search } = new URL(url);
  const languages = languagesOfPath(pathname, config);
  if (languages.length < 2) return { canonical: url, alternates: {} };

  const urlIn = (language: Language): string => origin + pathInLanguage(pathname, language, config) + search;
  return {
    canonical: urlIn(currentLanguage()),
    alternates: {
      ...Object.fromEntries(languages.map((language) => [language, urlIn(language)])),
      'x-default': url,
    },
  };
}
