import { isLocal, type Config } from '~/platform/config.server';

/** The URL as the visitor's browser sees it, which behind a proxy differs from the one that we receive. */
export function publicUrl(requestUrl: string, { BASE_URL }: Config): URL {
  const url = new URL(requestUrl);
  if (!BASE_URL) return url;
  const base = new URL(BASE_URL);
  const sameLocalSite =
    isLocal(BASE_URL) && isLocal(requestUrl) && base.protocol === 'http:' && base.port === url.port;
  return sameLocalSite ? url : new URL(BASE_URL + url.pathname + url.search);
}
