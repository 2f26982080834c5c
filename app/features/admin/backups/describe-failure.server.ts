import { isDiskFull } from '~/platform/storage/disk-space.server';

/** Why a backup, restore or check failed, for the operator. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { name, message, code } = error as NodeJS.ErrnoException;
  if (name === 'AbortError') return 'It was stopped before it was done.';
  if (isDiskFull(error)) return 'The disk is full. Free some space, and try again.';
  return message || (code ?? name);
}
