export type ZipProblem =
  | { kind: 'not-a-zip' | 'too-many-entries' }
  | { kind: 'unreadable'; cause: string }
  | { kind: 'repeated' | 'missing' | 'locked' | 'damaged'; entry: string };

/** The zip is at fault. Each caller has its own words for the problem. */
export class ZipError extends Error {
  constructor(readonly problem: ZipProblem) {
    super(`The zip cannot be read: ${problem.kind}`);
  }
}
