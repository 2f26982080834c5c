import type { Language } from '~/lib/language/languages';
import type { Config } from '~/platform/config.server';
import type { Memorial } from './memorial';

/** A page keeps its language after the operator stops offering it. */
export function languageChoices(config: Config, { language }: Pick<Memorial, 'language'>): Language[] {
  return [...new Set([...config.LANGUAGES, language])];
}
