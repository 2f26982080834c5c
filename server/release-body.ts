import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * A body that was refused half read stays paused by its reader, and blocks the next request on the connection.
 * Behind a proxy that request is someone else's. The server adapter closes the connection if the rest is slow to come.
 */
export function releaseBody(request: IncomingMessage, response: ServerResponse): void {
  response.once('finish', () => {
    if (!request.readableEnded) request.removeAllListeners('data').resume();
  });
}
