import type { IncomingMessage } from 'node:http';
import type { Language } from '~/lib/language/languages';
import { negotiateLanguage } from '~/lib/language/negotiate-language';
import type { Config } from '~/platform/config.server';

export function requestLanguage(
  { headers }: IncomingMessage,
  { LANGUAGES, DEFAULT_LANGUAGE }: Config,
): Language {
  return negotiateLanguage(headers['accept-language'] ?? '', LANGUAGES) ?? DEFAULT_LANGUAGE;
}
