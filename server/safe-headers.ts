import type { MiddlewareHandler } from 'hono';
import { inertPolicy } from '~/platform/http/content-security-policy.server';
import type { Platform } from '~/platform/platform.server';

/** Defaults for every response. A route that knows better sets its own. */
export function safeHeaders({ baseUrl }: Platform): MiddlewareHandler {
  const defaults = Object.entries({
    'Cache-Control': 'private, no-cache',
    'Content-Security-Policy': inertPolicy,
    // An unlisted page's address is a secret, so it is never sent to another site.
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    ...(baseUrl.startsWith('https:') && { 'Strict-Transport-Security': 'max-age=15552000' }),
  });
  return async (c, next) => {
    await next();
    for (const [name, value] of defaults) if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  };
}
