/** Every answer about letters has these, the router's data included. */
export function letterHeaders(): Record<string, string> {
  return { 'Cache-Control': 'private, no-store', 'X-Robots-Tag': 'noindex' };
}
