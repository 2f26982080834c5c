/** Too much work is waiting. The same request may succeed later. */
export class QueueFullError extends Error {}

/** The work would fit only after a conversion has ended, and its requester would rather not wait. */
export class ShutOutError extends QueueFullError {}

/** The work was dropped before it started, because its requester had gone. */
export class AbandonedError extends Error {}

/** The work needs more memory than the budget holds, or its process ran out. */
export class OutOfMemoryError extends Error {}

/** A decoder brought its process down, for some reason other than memory. */
export class TaskCrashError extends Error {}

/** A task was stopped at its time limit. */
export class TaskTimeoutError extends Error {}

/** Native libraries, WebAssembly and V8 have no error code for it in common. */
export function mentionsLackOfMemory(message: string): boolean {
  return /out[ _]of[ _]memory|(insufficient|not enough) memory|memory allocation|allocation failed|(cannot|could not|failed to|unable to) allocate|malloc of size|bad_alloc|\bOOM\b/i.test(
    message,
  );
}
