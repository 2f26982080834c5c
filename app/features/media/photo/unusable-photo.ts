export type PhotoRejection = {
  reason: 'not-an-image' | 'damaged' | 'too-many-pixels';
  megapixelLimit?: number;
};

/** The file is at fault, so trying again cannot help. */
export class UnusablePhoto extends Error {
  readonly refusal: PhotoRejection;

  constructor(refusal: PhotoRejection, cause?: unknown) {
    super(`The photo cannot be used: ${refusal.reason}`, { cause });
    this.name = 'UnusablePhoto';
    this.refusal = refusal;
  }
}

// libvips has no error codes, so failures of the machine are recognized by their messages.
const MACHINE_FAULT =
  /out[ _]of[ _]memory|(insufficient|not enough) memory|memory allocation|(cannot|failed to|unable to) allocate|bad_alloc|no space left|quota exceeded|too many open files|read-only file system|permission denied|unable to (open|write)|creating thread/i;

/** Rethrows a libvips error as a damaged photo, or unchanged if the machine caused it (memory, disk). */
export function rethrowDecodingError(error: unknown): never {
  if (!(error instanceof Error) || MACHINE_FAULT.test(error.message)) throw error;
  throw new UnusablePhoto({ reason: 'damaged' }, error);
}
