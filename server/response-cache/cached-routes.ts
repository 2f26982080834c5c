import { megabyte } from '~/features/media/limits';
import type { CacheStamp } from '~/features/memorial-page/cache-stamps.server';
import type { Platform } from '~/platform/platform.server';
import { publicUrl } from '../public-url';
import { noConnection, type Router } from '../router';
import { addSecurityHeaders } from '../security-headers';
import type { CacheableRequest } from './cache-rule';
import { ResponseCache } from './response-cache';
import { StoredResponse } from './stored-response';

/** A larger file is streamed by its route. */
const maxBytes = megabyte;

/** The responses of ordinary routes, kept for each audience. */
export class CachedRoutes {
  private readonly cache = new ResponseCache();

  constructor(
    private readonly platform: Platform,
    private readonly router: Router,
  ) {}

  /** `stamp` is from an access check for this request. One with cookies is checked again after a rendering. */
  get(
    request: CacheableRequest,
    stamp: CacheStamp,
    checkAgain?: () => Promise<CacheStamp | null>,
  ): Promise<StoredResponse | null> {
    const key = `${request.origin}${request.path}?${request.query} ${stamp.audience} ${request.language ?? ''}`;
    return this.cache.get(key, stamp, async (previous) => {
      const response = await this.render(request, previous);
      // Someone who became a helper meanwhile was shown more than the rest of this audience may see.
      return request.cookie && (await checkAgain?.())?.audience !== stamp.audience ? null : response;
    });
  }

  /** Asks the route with a request of our own, so that nothing else of the first visitor is in the response. */
  private async render(
    { origin, path, query, cookie, trace }: CacheableRequest,
    previous: StoredResponse | null,
  ): Promise<StoredResponse | null> {
    const { platform, router } = this;
    const headers = { ...(cookie && { cookie }), ...(previous?.etag && { 'if-none-match': previous.etag }) };
    const url = publicUrl(origin + path + (query && `?${query}`), platform.config);
    const rendered = await router.handle(new Request(url, { headers }), { ...noConnection, trace });
    addSecurityHeaders(rendered.headers, platform);

    if (rendered.headers.has('set-cookie')) return discard(rendered);
    if (rendered.status === 304 && previous) return new StoredResponse(rendered.headers, previous.body);
    const statedBytes = Number(rendered.headers.get('content-length'));
    if (rendered.status !== 200 || statedBytes > maxBytes) return discard(rendered);
    const body = Buffer.from(await rendered.arrayBuffer());
    // A file's stream ends quietly when the store fails.
    return body.length < statedBytes ? null : new StoredResponse(rendered.headers, body);
  }
}

async function discard(response: Response): Promise<null> {
  await response.body?.cancel();
  return null;
}
