import { inLanguage } from '~/lib/language/in-language.server';
import type { Language } from '~/lib/language/languages';
import type { Config } from '../config.server';
import type { Mail, WordedMail } from './mail';

export type ComposeMail = () => Mail | Promise<Mail>;

export async function wordMail(language: Language, compose: ComposeMail): Promise<WordedMail> {
  return { ...(await inLanguage(language, compose)), language };
}

/** The site's default stands in for none, and for one that the operator no longer offers. */
export function mailLanguage(config: Config, stored: string | null | undefined): Language {
  return config.LANGUAGES.find((language) => language === stored) ?? config.DEFAULT_LANGUAGE;
}
