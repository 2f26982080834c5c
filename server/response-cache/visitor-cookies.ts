import { hasOurCookies } from '~/platform/http/cookie-jar.server';

/** What a visitor with no account may hold: passes, and who they are as a writer. */
const visitorCookie = /^pawlight\.(pass|writer|name)=/;

/**
 * Our cookies in this header, or null if there is one that the cache does not know, such as a session or a
 * notice. A new cookie therefore gets a fresh page until it is listed here and in that page's stamp.
 */
export function visitorCookies(header: string): string | null {
  const ours = ourCookies(header);
  return ours.every((pair) => visitorCookie.test(pair)) ? ours.join('; ') : null;
}

export function passCookie(header: string): string {
  return ourCookies(header).find((pair) => pair.startsWith('pawlight.pass=')) ?? '';
}

function ourCookies(header: string): string[] {
  return header
    .split(';')
    .filter(hasOurCookies)
    .map((pair) => pair.trim());
}
