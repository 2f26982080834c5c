import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { setTranslationSource, type Translation } from './current-language';
import type { Catalog } from './message';
import { sourceLanguage, type Language } from './languages';

/** Both are in the `imports` of package.json, which finds them from any chunk of the build and from source. */
const catalogs = import.meta.url.endsWith('.ts') ? '#catalogs-from-source' : '#catalogs';

const english: Translation = { language: sourceLanguage, catalog: {} };
const translations = new Map<Language, Translation>([[sourceLanguage, english]]);
const current = new AsyncLocalStorage<Translation>();

setTranslationSource(() => current.getStore() ?? english);

/** Every message, date and number in `work`, and in whatever it awaits, is in this language. Elsewhere it is English. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  let translation = translations.get(language);
  if (!translation) {
    const catalog = createRequire(import.meta.url)(`${catalogs}/${language}.json`) as Catalog;
    translations.set(language, (translation = { language, catalog }));
  }
  return current.run(translation, work);
}
