import { day } from '~/lib/dates/time';
import type { Language } from '~/lib/language/languages';
import type { CookieJar } from './cookie-jar.server';

export const languageCookie = 'pawlight.language';

/** Browsers keep no cookie for longer than 400 days. */
export function setChosenLanguage(cookies: CookieJar, language: Language): void {
  cookies.set(languageCookie, language, 400 * day);
}
