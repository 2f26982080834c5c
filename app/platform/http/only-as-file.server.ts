import { isFromRouter } from '~/lib/fetch-json';

/** For a route that streams. React Router reads the whole answer to a data request into memory. */
export function onlyAsFile(request: Request): void {
  if (isFromRouter(request)) {
    throw new Response('This can only be downloaded as a file.', { status: 406 });
  }
}
