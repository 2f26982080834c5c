import { currentLanguage, setTranslationSource } from '~/lib/language/current-language';
import type { Catalog } from '~/lib/language/message';

/** Resolves once the browser has the page's language. */
export async function loadCatalog(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('link[data-catalog]');
  if (!link) return;
  const { default: catalog } = (await import(/* @vite-ignore */ link.href)) as { default: Catalog };
  const translation = { language: currentLanguage(), catalog };
  setTranslationSource(() => translation);
}
