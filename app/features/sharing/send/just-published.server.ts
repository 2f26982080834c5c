import { hour } from '~/lib/dates/time';
import { CookieJar } from '~/platform/http/cookie-jar.server';

// From publishing until she has sent the page or said "Not now", it opens with the sheet that sends it.
const cookie = 'pawlight.published';

export function noteJustPublished(cookies: CookieJar, memorialId: string): void {
  cookies.set(cookie, memorialId, hour);
}

export function isJustPublished(cookies: CookieJar, memorialId: string): boolean {
  return cookies.get(cookie) === memorialId;
}

export function forgetJustPublished(cookies: CookieJar): void {
  if (cookies.get(cookie)) cookies.clear(cookie);
}
