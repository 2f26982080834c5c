import { mentionsLackOfMemory } from '~/platform/heavy-work/errors';

export type PhotoRejection = {
  reason: 'not-an-image' | 'damaged' | 'raw' | 'too-many-pixels' | 'out-of-memory';
  megapixelLimit?: number;
};

export type Rejected = { ok: false } & PhotoRejection;

/** The file is at fault, so trying again cannot help. */
export class UnusablePhoto extends Error {
  readonly refusal: PhotoRejection;

  constructor(refusal: PhotoRejection, cause?: unknown) {
    super(`The photo cannot be used: ${refusal.reason}`, { cause });
    this.name = 'UnusablePhoto';
    this.refusal = refusal;
  }
}

/** An error's class does not survive the copy from a task to the server, so a rejection is sent as a value. */
export async function orRejection<T>(read: () => Promise<T>): Promise<({ ok: true } & T) | Rejected> {
  try {
    return { ok: true, ...(await read()) };
  } catch (error) {
    if (error instanceof UnusablePhoto) return { ok: false, ...error.refusal };
    throw error;
  }
}

// libvips has no error codes, so failures of the machine are recognized by their messages.
const MACHINE_FAULT =
  /no space left|quota exceeded|too many open files|read-only file system|permission denied|unable to (open|write)|creating thread/i;

function isMachineFault(message: string): boolean {
  // libheif calls it a "Memory allocation error" when a header gives an absurd count or size.
  if (/security limit exceeded/i.test(message)) return false;
  return mentionsLackOfMemory(message) || MACHINE_FAULT.test(message);
}

/** Rethrows a libvips error as a damaged photo, or unchanged if the machine caused it (memory, disk). */
export function rethrowDecodingError(error: unknown): never {
  if (!(error instanceof Error) || isMachineFault(error.message)) throw error;
  throw new UnusablePhoto({ reason: 'damaged' }, error);
}
