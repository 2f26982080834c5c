/** Each language's tag, and its name as its own readers write it. */
export const languageNames = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  'pt-BR': 'Português (Brasil)',
  it: 'Italiano',
  ja: '日本語',
  ko: '한국어',
  'zh-Hans': '简体中文',
  ar: 'العربية',
  'en-XA': 'Éñĝļîšĥ',
} as const;

export type Language = keyof typeof languageNames;

export const sourceLanguage = 'en' satisfies Language;

/** English with every letter accented, which shows up any text that is not translatable. Only tests offer it. */
export const pseudoLanguage = 'en-XA' satisfies Language;

export const allLanguages = Object.keys(languageNames) as Language[];

export const realLanguages = allLanguages.filter((language) => language !== pseudoLanguage);

export function isLanguage(value: unknown): value is Language {
  return allLanguages.includes(value as Language);
}

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'ar' ? 'rtl' : 'ltr';
}
