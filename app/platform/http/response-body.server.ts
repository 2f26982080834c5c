import type { Readable } from 'node:stream';

/**
 * Converts a Node stream to a response body, reading a chunk only on demand. `Readable.toWeb` is avoided
 * because it can push a chunk into a canceled stream and throw. If `source` fails, the caller must drop the
 * connection.
 */
export function responseBody(source: Readable, { signal }: Request): ReadableStream<Buffer> {
  // The server cancels a body that it has begun to send, but not one whose request was aborted before that.
  if (signal.aborted) source.destroy();
  else signal.addEventListener('abort', () => source.destroy());

  const chunks = source[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next().catch(() => null);
      if (next?.value) controller.enqueue(next.value);
      else controller.close();
    },
    cancel() {
      source.destroy();
    },
  });
}
