/** How long work is followed, and stopped. */
export interface Progress {
  signal: AbortSignal;
  /** Begins a stage. A total is in bytes. */
  begin(stage: string, total?: number): void;
  /** Throws once the work is to stop. */
  advance(bytes: number): void;
}

export function unwatched(signal: AbortSignal): Progress {
  return { signal, begin: () => undefined, advance: () => signal.throwIfAborted() };
}

export async function* counted(chunks: AsyncIterable<Buffer>, progress: Progress): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    progress.advance(chunk.length);
    yield chunk;
  }
}
