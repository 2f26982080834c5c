import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { minute } from '~/lib/dates/time';

/**
 * Drops a connection that has taken none of its waiting bytes for a minute, which frees the file and the buffers
 * behind it. A paused video resumes by asking for a range. A response that has nothing to send yet is left alone,
 * and its next write starts the minute again.
 */
export function closeIfStalled(response: ServerResponse): void {
  response.setTimeout(minute).on('timeout', (socket: Socket) => {
    if (socket.writableLength > 0) socket.destroy();
  });
}
