import { redirectDocument } from 'react-router';

/** A data request adds ".data" to the path. */
export function isConsolePath(path: string): boolean {
  return /^\/admin($|[/.])/i.test(path);
}

/** A client middleware. The console is in English and a document has one language, so a link in or out loads a new one. */
export function reloadAtConsoleBoundary({ request }: { request: Request }): void {
  const { pathname, search } = new URL(request.url);
  if (request.method === 'GET' && isConsolePath(pathname) !== isConsolePath(location.pathname))
    throw redirectDocument(pathname + search);
}
