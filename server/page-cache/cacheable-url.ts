import type { IncomingMessage } from 'node:http';
import { hasOurCookies } from '~/platform/http/cookie-jar.server';

const memorialPage = /^\/memorial\/([a-z0-9-]{1,60})(?:\?(.*))?$/;

/** Tracking parameters that other sites add to a shared link. The page reads none of them. */
const tracking = /^(utm_\w+|fbclid|gclid|msclkid|igshid|igsh|mibextid|mc_cid|mc_eid|ref|ref_src)(=|$)/;

/** The memorial's id or slug, if every anonymous visitor gets the same response to this request. */
export function cacheableIdOrSlug({ method, url = '', headers }: IncomingMessage): string | undefined {
  if ((method !== 'GET' && method !== 'HEAD') || hasOurCookies(headers.cookie)) return undefined;
  const [, idOrSlug, query] = memorialPage.exec(url) ?? [];
  return !query || query.split('&').every((part) => tracking.test(part)) ? idOrSlug : undefined;
}
