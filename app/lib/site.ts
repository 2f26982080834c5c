import { currentLanguage } from './language/current-language';
import type { Language } from './language/languages';

/** The operator's settings that pages show. */
export interface Site {
  name: string;
  contactEmail: string | null;
  signUp: 'open' | 'closed';
  languages: Language[];
}

/**
 * Browser only. Reads the settings from the `<html>` element, where even an error page with no loader data
 * has them.
 */
export function siteOfPage(): Site {
  return JSON.parse(document.documentElement.dataset.site ?? '') as Site;
}

/** The name as it reads after "a" or "your": "The Paw Garden" gives "your Paw Garden account". Only English changes it. */
export function nameAsModifier(siteName: string, language = currentLanguage()): string {
  return language === 'en' ? siteName.replace(/^(?:the|an?)\s+(?=\S)/i, '') : siteName;
}
