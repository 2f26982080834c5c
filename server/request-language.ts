import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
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

/** A route's own cookies would otherwise replace the one that `takeRequestLanguage` set. */
export const keepLanguageCookie: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
  await next();
  const line = c.env.outgoing.getHeader('Set-Cookie');
  if (typeof line === 'string') c.res.headers.append('Set-Cookie', line);
};
