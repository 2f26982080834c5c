const anyOrigin = 'http://pawlight.invalid';

/** The `returnTo` parameter: the page that the visitor was going to. Null unless it is on this site. */
export function returnPathOf(query: URLSearchParams): string | null {
  const wanted = query.get('returnTo') ?? '';
  // Browsers drop tabs and line breaks from a URL, and read a backslash as a slash.
  if (!/^\/(?!\/)/.test(wanted) || /[\\\p{Control}]/u.test(wanted)) return null;

  // Resolving the dots in `/.//host` leaves `//host`, which names another site.
  const { pathname, search, hash } = new URL(wanted, anyOrigin);
  if (pathname.startsWith('//') || /^\/logout\/*$/i.test(pathname)) return null;
  return pathname + search + hash;
}

export function destinationOf(url: URL): string {
  return returnPathOf(url.searchParams) ?? '/dashboard';
}

export function withReturnPath(path: string, returnTo: string | null): string {
  if (!returnTo) return path;
  return `${path}?${new URLSearchParams({ returnTo }).toString().replaceAll('%2F', '/')}`;
}
