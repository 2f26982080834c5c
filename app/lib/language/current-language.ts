import type { Catalog } from './message';
import type { Language } from './languages';

export interface Translation {
  language: Language;
  /** A message that is not here reads as the script has it. */
  catalog: Catalog;
}

let source = (): Translation => ({
  language: typeof document === 'undefined' ? 'en' : (document.documentElement.lang as Language),
  catalog: {},
});

/** A browser has one language for the life of the document. The server has one for each request. */
export function setTranslationSource(newSource: () => Translation): void {
  source = newSource;
}

export function currentTranslation(): Translation {
  return source();
}

export function currentLanguage(): Language {
  return source().language;
}

/** For `Intl`. Old and new browsers differ over Arabic's digits and calendar, so both are named. */
export function currentLocale(): string {
  return `${currentLanguage()}-u-ca-gregory-nu-latn`;
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(currentLocale(), options);
}
