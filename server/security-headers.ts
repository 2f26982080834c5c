import type { MiddlewareHandler } from 'hono';
import { noScriptsPolicy } from '~/platform/http/content-security-policy.server';
import type { Platform } from '~/platform/platform.server';

const defaults = Object.entries({
  'Cache-Control': 'private, no-cache',
  'Content-Security-Policy': noScriptsPolicy,
  // An unlisted page's URL is a secret, so it is never sent to another site.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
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
  for (const [name, value] of defaults) if (!headers.has(name)) headers.set(name, value);
  if (baseUrl.startsWith('https:')) headers.set('Strict-Transport-Security', 'max-age=15552000');
}
