import type { MiddlewareHandler } from 'hono';
import { noScriptsPolicy } from '~/platform/http/content-security-policy.server';
import type { Platform } from '~/platform/platform.server';

const defaults = Object.entries({
  'Cache-Control': 'private, no-cache',
  // An unlisted page's URL is a secret, so it is never sent to another site.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
});

/** These govern a document, and mean nothing on a script. */
const documentDefaults = Object.entries({
  'Content-Security-Policy': noScriptsPolicy,
  'X-Frame-Options': 'DENY',
});

export function securityHeaders(platform: Platform): MiddlewareHandler {
  return async (c, next) => {
    await next();
    addSecurityHeaders(c.res.headers, platform);
  };
}

/** Adds the default headers to a response, keeping any that its route has set. */
export function addSecurityHeaders(headers: Headers, { baseUrl }: Platform): void {
  const isScript = headers.get('Content-Type')?.startsWith('text/javascript');
  for (const [name, value] of isScript ? defaults : [...defaults, ...documentDefaults])
    if (!headers.has(name)) headers.set(name, value);
  if (baseUrl.startsWith('https:')) headers.set('Strict-Transport-Security', 'max-age=15552000');
}
