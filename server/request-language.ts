import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse, serialize } from 'hono/utils/cookie';
import { splitLanguagePath } from '~/features/site/languages/language-paths.server';
import { sourceLanguage, type Language } from '~/lib/language/languages';
import { negotiateLanguage } from '~/lib/language/negotiate-language';
import type { Config } from '~/platform/config.server';
import { languageCookie } from '~/platform/http/language-cookie.server';
import { isConsolePath } from '~/shell/console-boundary';

/**
 * The language that the path names, else the one chosen with the switch, else the browser's, else the site's default.
 * A language in the path is taken off it, so the cache and the router see one path for each page.
 */
export function takeRequestLanguage(
  request: IncomingMessage,
  response: ServerResponse,
  config: Config,
): Language {
  const { url = '', headers } = request;
  const [path = ''] = url.split('?');
  if (isConsolePath(path)) return sourceLanguage;

  const cookie = parse(headers.cookie ?? '', languageCookie)[languageCookie];
  const chosen = config.LANGUAGES.find((language) => language === cookie);
  const usual =
    chosen ??
    negotiateLanguage(headers['accept-language'] ?? '', config.LANGUAGES) ??
    config.DEFAULT_LANGUAGE;
  const named = splitLanguagePath(path, config);
  if (!named) return usual;

  request.url = named.path + url.slice(path.length);
  // The rest of the visit goes on in that language. A link never overrides what someone chose.
  if (!chosen && named.language !== usual) {
    const secure = config.BASE_URL?.startsWith('https:');
    response.setHeader(
      'Set-Cookie',
      serialize(languageCookie, named.language, { path: '/', httpOnly: true, sameSite: 'Lax', secure }),
    );
  }
  return named.language;
}
