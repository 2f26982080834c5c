import { currentLanguage } from './current-language';

/** What a print starts on. A browser's language tag may name a country, which says more than the page's language. */
export function usualPaper(languageTag: string = currentLanguage()): 'letter' | 'a4' {
  return /^en$|-(US|CA|MX)$/.test(languageTag) ? 'letter' : 'a4';
}
