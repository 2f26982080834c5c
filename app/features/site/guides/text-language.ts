import { currentLanguage } from '~/lib/language/current-language';
import { directionOf, sourceLanguage } from '~/lib/language/languages';

export interface TextLanguage {
  lang?: string;
  dir?: 'ltr' | 'rtl';
}

/** Attributes for a guide's own text, which may be English on a page in another language. */
export function guideLanguage(isForeign: boolean): TextLanguage {
  return isForeign ? { lang: sourceLanguage, dir: 'ltr' } : {};
}

/** Attributes for a translated part inside that text. */
export function readerLanguage(): TextLanguage {
  return { lang: currentLanguage(), dir: directionOf(currentLanguage()) };
}
