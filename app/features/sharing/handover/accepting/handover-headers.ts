/** For every response to a handover's link or code, which is a secret. */
export function handoverHeaders(base?: HeadersInit): Headers {
  const headers = new Headers(base);
  headers.set('Cache-Control', 'private, no-store');
  headers.set('X-Robots-Tag', 'noindex');
  return headers;
}
