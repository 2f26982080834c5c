import { parse, serialize } from 'hono/utils/cookie';

/** `hasOurCookies` relies on the prefix. */
type CookieName = `pawlight.${string}`;

/**
 * One request's cookies. `Router.handle` adds those that were set to the response, whichever route made it.
 */
export class CookieJar {
  private readonly received: Record<string, string>;
  private readonly outgoing = new Map<string, string>();
  private readonly toClear = new Set<CookieName>();

  constructor(
    header: string | null,
    private readonly secure: boolean,
  ) {
    this.received = parse(header ?? '');
  }

  get(name: CookieName): string | undefined {
    return this.received[name];
  }

  /** Reads a cookie that is cleared once a page, rather than a redirect, has been sent. */
  readOnce(name: CookieName): string | undefined {
    if (name in this.received) this.toClear.add(name);
    return this.received[name];
  }

  set(name: CookieName, value: string, lifetimeMs: number): void {
    const maxAge = Math.floor(lifetimeMs / 1000);
    this.add(
      serialize(name, value, { path: '/', httpOnly: true, sameSite: 'Lax', secure: this.secure, maxAge }),
    );
  }

  clear(name: CookieName): void {
    this.set(name, '', 0);
  }

  /** Takes a whole Set-Cookie header value, as Better Auth produces them. */
  add(line: string): void {
    this.outgoing.set(line.slice(0, line.indexOf('=')), line);
  }

  setCookieHeaders(status: number): string[] {
    // React Router sends the redirect of a data request as a 202.
    const redirected = status === 202 || (status >= 300 && status < 400);
    for (const name of redirected ? [] : this.toClear) if (!this.outgoing.has(name)) this.clear(name);
    return [...this.outgoing.values()];
  }
}

/**
 * A request with none of our cookies is anonymous, and may see what every other anonymous one may. A chosen language
 * says nothing of who is asking, so it does not count.
 */
export function hasOurCookies(header: string | null | undefined): boolean {
  return /pawlight\.(?!language=)/.test(header ?? '');
}
