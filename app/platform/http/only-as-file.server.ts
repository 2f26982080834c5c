/** For a route that streams. React Router reads the whole answer to a data request into memory. */
export function onlyAsFile(request: Request): void {
  if (new URL(request.url).pathname.endsWith('.data')) {
    throw new Response('This can only be downloaded as a file.', { status: 406 });
  }
}
