import type { Language } from './languages';

/** What speech recognition listens for: the language in the browser's own accent, or else in its likeliest one. */
export function spokenLocale(language: Language, browserLocales: readonly string[]): string {
  const likeliest = new Intl.Locale(language).maximize();
  const prefix = `${likeliest.language}-`;
  return browserLocales.find((locale) => locale.startsWith(prefix)) ?? prefix + (likeliest.region ?? '');
}
