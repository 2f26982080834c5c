/** Reports the progress of a long-running task, and lets it be cancelled. */
export interface Progress {
  signal: AbortSignal;
  /** Begins a stage. A total is in bytes. */
  begin(stage: string, total?: number): void;
  /** Adds to the bytes done. Throws if the task has been cancelled. */
  advance(bytes: number): void;
}

export function silentProgress(signal: AbortSignal): Progress {
  return { signal, begin: () => undefined, advance: () => signal.throwIfAborted() };
}

export async function* trackProgress(
  chunks: AsyncIterable<Buffer>,
  progress: Progress,
): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    progress.advance(chunk.length);
    yield chunk;
  }
}
