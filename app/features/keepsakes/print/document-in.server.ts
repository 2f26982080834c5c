import { inLanguage } from '~/lib/language/in-language.server';
import type { Language } from '~/lib/language/languages';
import type { PrintDocument } from './print-document';

/** Words a document in a language, and marks it to be typeset in the same one. */
export function documentIn(language: Language, compose: () => PrintDocument): PrintDocument {
  return { ...inLanguage(language, compose), language };
}
