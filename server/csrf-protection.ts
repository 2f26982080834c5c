import { t } from '@lingui/core/macro';
import type { MiddlewareHandler } from 'hono';
import type { Platform } from '~/platform/platform.server';
import { publicUrl } from './public-url';

/**
 * CSRF protection without a token in the page. Browsers send Origin or Sec-Fetch-Site with every POST. A
 * request with neither is not from a browser, so it carries no one else's cookies.
 */
export function csrfProtection({ config }: Platform): MiddlewareHandler {
  return async (c, next) => {
    if (c.req.method === 'GET' || c.req.method === 'HEAD') return next();
    const ours = publicUrl(c.req.url, config).origin;
    const origin = c.req.header('origin');
    const site = c.req.header('sec-fetch-site') ?? 'none';
    const allowed = origin ? origin === ours : site === 'same-origin' || site === 'none';
    if (allowed) return next();
    return c.text(
      t`This form was not sent from ${{ siteAddress: ours }}, so nothing was changed. Please open the site there.`,
      403,
    );
  };
}
