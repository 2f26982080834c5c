import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * Drains a request body that was rejected when partly read. Its reader leaves it paused, which blocks the
 * next request on the connection, and behind a proxy that request is someone else's. The server adapter
 * closes the connection if the rest arrives too slowly.
 */
export function drainRequestBody(request: IncomingMessage, response: ServerResponse): void {
  response.once('finish', () => {
    if (!request.readableEnded) request.removeAllListeners('data').resume();
  });
}
