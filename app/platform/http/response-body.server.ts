import type { Readable } from 'node:stream';

/**
 * Takes a chunk only when asked for one, where `Readable.toWeb` can push one into a canceled stream and throw.
 * If `source` fails, the caller must drop the connection.
 */
export function responseBody(source: Readable, { signal }: Request): ReadableStream<Buffer> {
  // The server cancels a body that it has begun to send, but not one abandoned earlier.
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
